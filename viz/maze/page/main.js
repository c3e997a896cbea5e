// Jumping Jim: what its buttons, its keys and its grid do.

import {byId, write} from "../../page/dom.js";
import * as notices from "../../page/notices.js";
import {Shell} from "../../page/shell.js";
import {Board} from "./board.js";

/** @typedef {import("./types.js").State} State */

/**
 * The keys of each direction: an arrow, the letters round S, and a number pad.
 * Keys that scroll, such as PageDown, jump only on the number pad.
 */
const directionKeys = [
   ["arrowup", "w", "Numpad8"], ["arrowright", "d", "Numpad6"],
   ["arrowdown", "s", "x", "Numpad2"], ["arrowleft", "a", "Numpad4"],
   ["e", "Numpad9"], ["c", "Numpad3"], ["z", "Numpad1"], ["q", "Numpad7"],
];

/** @type {State} */
let state;
/** @type {Board} */
let board;

/** @type {import("../../page/shell.js").Game<State>["load"]} */
async function load(ask) {
   /** @type {import("./types.js").Grid} */
   const grid = await ask("puzzle");
   board = new Board(shell.viewport, grid,
      (cell) => jump((landing) => landing.cell === cell, cell));
   write("shortest", grid.shortest ?? "none");
}

/** @type {(before: State | null) => string} */
function describe(before) {
   const undone = (before?.moves.length ?? 0) - state.moves.length;
   if (undone > 0) {
      return `Took back ${undone === 1 ? "a jump" : `${undone} jumps`}. ${
         state.remark}`;
   }
   if (state.continued) {
      return `This is where you left off. ${state.remark}`;
   }
   if (state.moves.length === 0 && !state.over) {
      return `Get Jim to the goal: choose a square with a frame. ${state.remark}`;
   }
   return before && before.mode !== state.mode && !state.over
      ? `A red number! ${state.remark}` : state.remark;
}

/**
 * @param {import("./types.js").Walk} walk
 * @param {boolean} isBest
 */
function showWalk(walk, isBest) {
   board.show(walk, null);
   write("route-title", isBest ? "The shortest route" : "Your trail");
   write("route", walk.route);
   write("best-route", isBest ? walk.route : "");
   byId("show-best").setAttribute("aria-pressed", `${isBest}`);
}

/** @type {import("../../page/shell.js").Game<State>["show"]} */
function show(next, before) {
   state = next;
   showWalk(state, false);
   notices.showStatus(describe(before));
   write("jumps", state.moves.length);
   write("mode", state.over ? "Solved"
      : state.mode === "straight" ? "+ Straight" : "× Diagonal");
   byId("mode").className = state.over ? "" : state.mode;
   write("verdict", state.verdict);
   write("next", `Next: ${state.next}`);
   byId("next").hidden = !state.next;
   byId("go-back").hidden = true;
   byId("restart").toggleAttribute("disabled", state.moves.length === 0);
   byId("hint").toggleAttribute("disabled", state.over);
   byId("check").toggleAttribute("disabled", state.over);
}

/**
 * Makes the jump that is `wanted`, once the jumps before it have landed.
 * @param {(landing: State["landings"][0]) => boolean} wanted
 * @param {number} [cell] The one that was clicked.
 */
function jump(wanted, cell) {
   shell.act("play", ({landings, trail, remark, mode, over}) => {
      const landing = landings.find(wanted);
      if (!landing && !over && cell !== trail[trail.length - 1]) {
         const keys = mode === "straight" ? "the arrows" : "Q, E, Z or C";
         notices.showStatus(landings.length === 0 ? remark
            : `Not there. ${remark} ${cell === undefined ? `Use ${keys}.`
               : "Choose a square with a frame."}`);
      }
      return landing ? {move: landing.move} : null;
   });
}

/** @param {import("./types.js").Advice} advice */
function advise({text, move, back_to: count}) {
   board.show(state, move);
   notices.showStatus(text);
   byId("go-back").hidden = count === null;
   byId("go-back").onclick = count === null ? null : () => shell.rewind(count);
}

function toggleShortest() {
   if (byId("show-best").ariaPressed === "true") {
      showWalk(state, false);
      notices.showStatus("Your route.");
   } else {
      shell.ask("best", "the shortest route", (walk) => {
         showWalk(walk, true);
         notices.showStatus("The shortest route.");
      });
   }
}

/** @type {(id: string) => string} */
const chosen = (id) => /** @type {HTMLSelectElement} */ (byId(id)).value;

/** @type {Shell<State>} */
const shell = new Shell({
   name: "Jumping Jim",
   load,
   show,
   buttons: {
      restart: () => shell.act("rewind", () => ({count: 0})),
      hint: () => shell.ask("hint", "a hint", advise),
      check: () => shell.ask("check", "whether the goal is in reach", advise),
      "show-best": toggleShortest,
      next: () => shell.choose("next"),
      "make-maze": () => shell.choose(`${chosen("size")} ${chosen("difficulty")}`),
   },
   shortcuts: {o: "restart", k: "check", b: "go-back"},
   pressKey: ({key, code, repeat}) => {
      const move = directionKeys.findIndex(
         (keys) => keys.includes(key.toLowerCase()) || keys.includes(code));
      if (move >= 0 && !repeat) {
         jump((landing) => landing.move === move);
      }
      return move >= 0;
   },
});
for (let size = 4; size <= 16; size += 1) {
   byId("size").append(new Option(`${size} × ${size}`, `${size}`, false, size === 8));
}
shell.start();
