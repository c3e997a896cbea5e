// What maze-play tells the page, beside what page/api.js describes. Cells are
// counted row by row from 0, and a move is one of `directions`.

export const directions = ["N", "E", "S", "W", "NE", "SE", "SW", "NW"];

/**
 * @typedef {object} Grid The answer to "puzzle".
 * @property {number} rows
 * @property {number} columns
 * @property {string[]} numbers A red one has a minus sign.
 * @property {number} start
 * @property {number} goal
 * @property {number | null} shortest
 *
 * @typedef {object} Walk The position, and the answer to "best".
 * @property {number[]} trail The start, and then each cell landed on.
 * @property {string} route
 * @property {"straight" | "diagonal"} mode
 * @property {{move: number, cell: number}[]} landings
 * @property {string} remark
 * @property {string} verdict Empty until the maze is solved.
 *
 * @typedef {import("../../page/api.js").State & Walk} State
 *
 * @typedef {object} Advice The answer to "hint" and to "check".
 * @property {string} text
 * @property {number | null} move
 * @property {number | null} back_to How many jumps to keep, if Jim is lost.
 */
