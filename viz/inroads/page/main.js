// Inroads: what its buttons and its map do.

import {saveFile} from "../../page/api.js";
import {byId, write} from "../../page/dom.js";
import * as notices from "../../page/notices.js";
import {Shell} from "../../page/shell.js";
import {Board} from "./board.js";
import * as panels from "./panels.js";
import * as tips from "./tips.js";

/** @typedef {import("./types.js").State} State */

const zoomStep = 1.4;

/** @type {import("./types.js").Town} */
let town;
/** @type {State} */
let state;
/** @type {Board} */
let board;
/** @type {import("./types.js").Comparison | null} */
let comparison = null;
/** @type {Parameters<Board["show"]>[1]} */
const view = {gains: false, advised: [], plan: null};

/** @type {import("../../page/shell.js").Game<State>["load"]} */
async function load(ask) {
   /** @type {typeof town} */
   const next = await ask("puzzle");
   board = await Board.load(byId("board"), next, () => ask("turned"),
      {choose, point, leave});
   town = next;
   panels.showTown(town);
}

function showBoard() {
   board.show(state, view);
   byId("gains").setAttribute("aria-pressed", `${view.gains}`);
   byId("show-best").setAttribute("aria-pressed", `${view.plan !== null}`);
   write("numbers", view.gains && !state.over
      ? "+ numbers are points gained a turn" : "Numbers are travel times");
}

/** @type {import("../../page/shell.js").Game<State>["show"]} */
function show(next, before) {
   state = next;
   comparison = null;
   Object.assign(view, {advised: [], plan: null});
   leave();
   showBoard();
   panels.showState(town, state, before);
   if (state.over) {
      shell.ask("best", "the best plan", (answer) => {
         comparison = answer;
         panels.showComparison(town, answer);
      }, (text) => write("verdict", text));
   }
}

/** @param {number} road */
function choose(road) {
   shell.act("play", () => ({move: road}));
}

/** @type {import("./board.js").Listener["point"]} */
function point(subject, at, hovering) {
   if (view.plan) {
      return;
   }
   if ("road" in subject) {
      tips.showTip(tips.roadTip(town, state, subject.road), at,
         board.light([subject.road]), hovering);
   } else {
      const home = state.homes.find((each) => each.location === subject.home);
      tips.showTip(tips.homeTip(town.locations[subject.home].name, home),
         at, board.light(home?.roads ?? [], subject.home), false);
   }
}

function leave() {
   board.light([]);
   tips.hideTip();
}

/** @type {(hints: import("./types.js").Hint[], mayFocus: boolean) => void} */
function showHints(hints, mayFocus) {
   if (hints.length > 0) {
      view.advised = hints.map((each) => each.road);
      showBoard();
      panels.showHints(town, hints, choose, (road) => {
         board.light(road === null ? [] : [road]);
         board.reveal(road);
      });
      if (mayFocus) {
         notices.focusCard("advice");
      }
   }
}

/** @param {import("./types.js").Regret} regret */
function replay({turn, best, text}) {
   shell.rewind(turn - 1, () => {
      view.advised = [best];
      showBoard();
      board.reveal(best);
      notices.showStatus(`Turn ${turn} again. Last time, ${text}`);
   });
}

function toggleBestPlan() {
   view.plan = view.plan ? null : comparison?.moves ?? null;
   showBoard();
   notices.showStatus(view.plan ? "The best plan." : "Your game.");
   if (view.plan) {
      notices.openCard("plan");
   } else {
      notices.removeCard("plan");
   }
}

/** @type {Shell<State>} */
const shell = new Shell({
   name: "Inroads",
   load,
   show,
   buttons: {
      hint: () => shell.ask("hint", "a hint", showHints),
      "show-best": toggleBestPlan,
      "show-mine": () => {
         toggleBestPlan();
         notices.openCard("result");
      },
      "show-review": () => shell.ask("review", "the review",
         (review, mayFocus) => {
            panels.showReview(review, replay);
            if (mayFocus) {
               notices.focusCard("review");
            }
         }),
      "show-log": () => notices.toggleCard("history"),
      "download-plan": () => saveFile(`${state.stem}-best-plan.txt`,
         new Blob([comparison?.commands ?? ""], {type: "text/plain"})),
      "zoom-in": () => board.zoomBy(zoomStep),
      "zoom-out": () => board.zoomBy(1 / zoomStep),
      tip: leave,
      gains: () => {
         view.gains = !view.gains;
         showBoard();
      },
   },
   shortcuts: {g: "gains", "+": "zoom-in", "=": "zoom-in", "-": "zoom-out"},
   pressKey: ({key}) => board.step(key),
   closePopUp: leave,
});
// Pressing the tip must not blur its home, or it would be gone by the click.
byId("tip").onmousedown = (event) => event.preventDefault();
shell.start();
