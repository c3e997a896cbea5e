// What the program tells the page, and how the page asks. Roads and locations
// are known by their positions in the town's lists.

/**
 * @typedef {"library" | "store" | "medical"} Service
 * @typedef {{name: string, home: boolean}} Place
 * @typedef {{name: string, ends: number[], time: number}} Road
 *
 * @typedef {object} Town
 * @property {string} name
 * @property {Place[]} locations
 * @property {Road[]} roads
 * @property {{library: string, stores: string, medical: string}} rules
 *
 * @typedef {{kind: Service, text: string}} Reason
 * @typedef {{library: number, stores: number, medical: number,
 *            points: number}} Points
 * @typedef {Points & {turn: number, road: number | null, gain: number,
 *                     score: number, reasons: Reason[]}} Turn
 * @typedef {{location: number, points: number, reasons: Reason[],
 *            roads: number[]}} Home
 *
 * @typedef {object} State
 * @property {string} run Differs each time that the program is started.
 * @property {string} version Differs after each change to the game.
 * @property {number} played
 * @property {number} turns
 * @property {boolean} over
 * @property {number} score
 * @property {Points} points
 * @property {number[]} moves
 * @property {number[]} gains What each road would add to a turn's points.
 * @property {Turn[]} log
 * @property {Home[]} homes Those that score.
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {string} warning
 *
 * @typedef {{road: number, score: number, reason: string}} Hint
 * @typedef {{verdict: string, moves: number[], points: number[],
 *            best_points: number[]}} Comparison
 */

/** The status for a request made from a position that is no longer current. */
const conflict = 409;

/** The game moved on, in another tab, before a request arrived. */
export class StaleError extends Error {}

/**
 * Fetches `path`; a failure becomes an Error with words for the player.
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<Response>}
 */
export async function request(path, options) {
   const response = await fetch(path, options).catch(() => {
      throw new Error("inroads-play has stopped. Start it again to resume.");
   });
   if (!response.ok) {
      const Failure = response.status === conflict ? StaleError : Error;
      throw new Failure(await response.text());
   }
   return response;
}

/** @returns {Promise<Town>} */
export async function fetchTown() {
   return (await request("api/town")).json();
}

/**
 * @param {string} known The version that the page shows.
 * @returns {Promise<State | null>} Null if that version is current.
 */
export async function fetchState(known) {
   const text = await (await request(`api/state?known=${known}`)).text();
   return text ? JSON.parse(text) : null;
}

/**
 * @param {string} path
 * @param {State} state
 * @param {Record<string, string>} fields
 */
async function post(path, state, fields) {
   const body = new URLSearchParams({version: state.version, ...fields});
   return (await request(`api/${path}`, {method: "POST", body})).json();
}

/**
 * @param {"improve" | "undo" | "redo" | "new"} action
 * @param {State} state
 * @param {number} [road]
 * @returns {Promise<State>}
 */
export function act(action, state, road) {
   return post(action, state, road === undefined ? {} : {road: `${road}`});
}

/** @type {(state: State) => Promise<Hint[]>} */
export const fetchHints = (state) => post("hint", state, {});

/** @type {(state: State) => Promise<Comparison>} */
export const fetchComparison = (state) => post("best", state, {});
