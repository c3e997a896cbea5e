// What either program tells its page, and how the page asks. Each game adds its
// own part of the state, and its own questions.

/**
 * @typedef {object} Choice A game to turn to.
 * @property {string} group
 * @property {string} name What the action "new" takes.
 * @property {string} title
 * @property {string} detail
 * @property {string} best The player's best score in it, if any.
 * @property {boolean} unbeatable
 * @property {number | null} left When an unfinished game was last played, in
 *    seconds since 1970. The request "discard" deletes such a game.
 * @property {string} under_way How far the game that it would continue has got.
 *
 * @typedef {object} State
 * @property {string} run Differs each time that the program is started.
 * @property {string} version Differs after each change to the game.
 * @property {string} puzzle Differs when the board does.
 * @property {string} title
 * @property {string} stem The start of a file's name.
 * @property {number[]} moves
 * @property {boolean} over
 * @property {boolean} can_redo
 * @property {boolean} saved Whether the game is in an autosave.
 * @property {string} save_failure Why it is not, if saving failed.
 * @property {boolean} continued It came from an autosave, and is as it was.
 * @property {boolean} offers_choice The page should open with New game.
 * @property {Choice | null} waiting Another unfinished game to offer.
 * @property {string} record How a finished game compares with the player's best.
 * @property {string} next The title of the puzzle that follows a finished one.
 *
 * @typedef {"play" | "undo" | "redo" | "rewind" | "new" | "open"} Action
 * @typedef {Record<string, string | number>} Fields
 */

/** The status for a request made from a position that is no longer current. */
const conflict = 409;

/** The game moved on, in another tab, before a request arrived. */
export class StaleError extends Error {}

/** The program does not answer. */
export class StoppedError extends Error {}

/** @type {(method: string, path: string, fields: Fields) => Promise<Response>} */
function sendToProgram(method, path, fields) {
   const body = new URLSearchParams(
      Object.entries(fields).map(([name, value]) => [name, `${value}`]));
   const sent = method === "GET"
      ? fetch(`${path}?${body}`) : fetch(path, {method, body});
   return sent.catch(() => {
      throw new StoppedError("The program has stopped.");
   });
}

/** What stands behind the page: a program, unless the site replaces these. */
export const front = {
   send: sendToProgram,
   /** @type {(shell: import("./shell.js").Shell<any>) => void} Adds controls. */
   start: () => {},
   /** @type {(state: State) => void} Told of each state once it is shown. */
   show: () => {},
};

/**
 * A failure becomes an Error with words for the player.
 * @param {"GET" | "POST"} method
 * @param {string} path
 * @param {Fields} [fields]
 * @returns {Promise<Response>}
 */
async function request(method, path, fields = {}) {
   const response = await front.send(method, path, fields);
   if (!response.ok) {
      const Failure = response.status === conflict ? StaleError : Error;
      throw new Failure(await response.text());
   }
   return response;
}

/**
 * @param {string} known The version that the page shows.
 * @returns {Promise<any>} The state, or null if that version is current.
 */
export async function fetchState(known) {
   const text = await (await request("GET", "api/state", {known})).text();
   return text ? JSON.parse(text) : null;
}

/** @returns {Promise<Choice[]>} */
export async function fetchChoices() {
   return (await request("GET", "api/choices")).json();
}

/**
 * Sends an Action, which gives the new state, or asks a question.
 * @param {string} name
 * @param {State} state The position that it is meant for.
 * @param {Fields} [fields]
 * @returns {Promise<any>}
 */
export async function post(name, state, fields = {}) {
   const {version} = state;
   return (await request("POST", `api/${name}`, {...fields, version})).json();
}

/**
 * Hands the browser a file to save.
 * @param {string} name
 * @param {Blob} contents
 */
export function saveFile(name, contents) {
   const keptMilliseconds = 60_000;
   const href = URL.createObjectURL(contents);
   Object.assign(document.createElement("a"), {href, download: name}).click();
   setTimeout(() => URL.revokeObjectURL(href), keptMilliseconds);
}

/**
 * A plain link would save the words of a failure as if they were the file.
 * @param {string} kind "game", "png" or "svg".
 */
export async function download(kind) {
   const response = await request("GET", `download/${kind}`);
   const name = response.headers.get("Content-Disposition")?.split("''")[1];
   saveFile(decodeURIComponent(name ?? kind), await response.blob());
}
