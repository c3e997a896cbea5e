// What inroads-play tells the page, beside what page/api.js describes. Roads
// and locations are known by their positions in the town's lists.

/**
 * @typedef {"library" | "store" | "medical"} Service
 * @typedef {{name: string, home: boolean}} Place
 * @typedef {{name: string, ends: number[], time: number}} Road
 *
 * @typedef {object} Town The answer to "puzzle".
 * @property {Place[]} locations
 * @property {Road[]} roads
 * @property {{library: string, stores: string, medical: string}} rules
 * @property {string} board SVG. The answer to "turned" is the same on its side.
 *
 * @typedef {{kind: Service, text: string}} Reason
 * @typedef {{library: number, stores: number, medical: number,
 *            points: number}} Points
 * @typedef {Points & {turn: number, road: number | null, gain: number,
 *                     score: number, reasons: Reason[]}} Turn
 * @typedef {{location: number, points: number, reasons: Reason[],
 *            roads: number[]}} Home
 *
 * @typedef {object} Position
 * @property {number} played
 * @property {number} turns
 * @property {number} score
 * @property {Points} points
 * @property {number[]} gains What each road would add to a turn's points.
 * @property {Turn[]} log
 * @property {Home[]} homes Those that score.
 *
 * @typedef {import("../../page/api.js").State & Position} State
 *
 * @typedef {{road: number, score: number, reason: string}} Hint
 * @typedef {{verdict: string, moves: number[], points: number[],
 *            best_points: number[], commands: string}} Comparison
 * @typedef {{turn: number, best: number, text: string}} Regret
 * @typedef {{summary: string, moves: Regret[]}} Review The costliest first.
 */

export {};
