// All that the lab shows follows from its choices, which are also its link.
// One that is left out is the same as an empty one.
//
//    graph, name              the text, and the name of its file
//    format, direction,       how to read it, as graph-search's flags say;
//    columns, weight          the format may also be "maze"
//    from, to, algo           the search; algo is such as "bfs,dfs"
//    cost, solve              for a maze: "distance"; "1" shows its route
//    @NAME                    "x,y", where that vertex is drawn
//    step, tab, quiz          the player, which is shown if there is a step

import millbrook from "../../../data/towns/millbrook.map";
import maze from "../../../data/mazes/04-6x6.txt";
import grid from "./examples/grid.txt";
import lists from "./examples/lists.txt";
import matrix from "./examples/matrix.txt";
import weighted from "./examples/weighted.txt";

/**
 * @typedef {Record<string, string>} Choices
 * @typedef {{words: string, line?: number}} Remark
 * @typedef {{name: string, x: number, y: number}} Vertex
 *
 * @typedef {object} Drawing What requests.cpp makes of the choices.
 * @property {"graph" | "grid" | "maze"} [kind] None if the text was not read.
 * @property {string} [summary]
 * @property {string} [picture] SVG, with the ids of viz/graph/picture.hpp.
 * @property {Vertex[]} [vertices]
 * @property {number} [columns] This and the next two are a grid's.
 * @property {number} [rows]
 * @property {number} [pitch]
 * @property {string} [from]
 * @property {string} [to]
 * @property {Remark[]} faults
 * @property {Remark[]} notes
 * @property {{title: string, words: string}[]} answers
 */

/** @type {Record<string, Choices>} By title. The lab opens with the first. */
export const examples = {
   "A weighted graph": {graph: weighted, to: "F", algo: "dijkstra"},
   "Adjacency lists": {graph: lists, algo: "bfs,dfs"},
   "A matrix": {graph: matrix, to: "C", algo: "dijkstra"},
   "A town with positions": {graph: millbrook, from: "R17", to: "M1", algo: "dijkstra,astar"},
   "A grid": {graph: grid, format: "grid", algo: "bfs,astar"},
   "A Jumping Jim maze": {graph: maze, format: "maze", algo: "bfs"},
   "An empty page": {algo: "bfs"},
};

/** @type {(choices: Choices, keeps: (name: string) => boolean) => Choices} */
export const only = (choices, keeps) => Object.fromEntries(
   Object.entries(choices).filter(([name, value]) => value && keeps(name)));

/** @type {(choices: Choices) => Choices} */
export const unplaced = (choices) => only(choices, (name) => name[0] !== "@");

/** @type {(choices: Choices) => Choices} */
export const unwatched = (choices) =>
   only(choices, (name) => !["step", "tab", "quiz"].includes(name));
