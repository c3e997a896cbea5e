// Inroads: what its buttons and its map do.

import {saveFile} from "../../page/api.js";
import {byId, write} from "../../page/dom.js";
import * as notices from "../../page/notices.js";
import {Shell} from "../../page/shell.js";
import {Board, fitsBetterTurned, parseSvg} from "./board.js";
import * as panels from "./panels.js";
import * as tips from "./tips.js";

/** @typedef {import("./types.js").State} State */

/** @type {import("./types.js").Town} */
let town;
/** @type {State} */
let state;
/** @type {Board} */
let board;
/** @type {SVGSVGElement} The town's map, the usual way up. */
let usualMap;
/** The road that was last chosen on the map, and so is in view. */
let clickedRoad = -1;
/** @type {import("./types.js").Comparison | null} */
let comparison = null;
/** @type {Parameters<Board["show"]>[1]} */
const view = {gains: false, advised: [], plan: null};

/** @type {import("../../page/shell.js").Game<State>["load"]} */
async function load(ask) {
   /** @type {typeof town} */
   const next = await ask("puzzle");
   const map = parseSvg(next.board);
   const shown = fitsBetterTurned(map, room()) ? parseSvg(await ask("turned")) : map;
   [town, usualMap] = [next, map];
   useMap(shown);
   panels.showTown(town);
}

/** @param {SVGSVGElement} map */
function useMap(map) {
   board = new Board(shell.viewport, map, town, {
      choose: (road) => choose(clickedRoad = road),
      point,
      leave,
   });
}

/** The size of the map's window when no card is open under it. */
function room() {
   const {width, height, bottom} = byId("board").getBoundingClientRect();
   const side = document.querySelector("aside")?.getBoundingClientRect();
   return {width, height: height + (side && side.top >= bottom ? side.height : 0)};
}

/** Turns the map, or turns it back, when a phone is turned. */
function followWindow() {
   /** @type {() => boolean} */
   const mustTurn = () =>
      fitsBetterTurned(usualMap, room()) === (board.map === usualMap);
   /** @param {SVGSVGElement} map */
   const turnTo = (map) => {
      useMap(map);
      leave();
      showBoard();
      board.reveal([...view.advised, ...[...state.moves].reverse()]);
   };
   if (!state || !mustTurn()) {
      return;
   }
   if (board.map === usualMap) {
      shell.ask("turned", "the map",
         (text) => board.map === usualMap && mustTurn() && turnTo(parseSvg(text)),
         () => {});
   } else {
      turnTo(usualMap);
   }
}

/** @param {State | null} before Scrolls to what has changed since then. */
function revealChange(before) {
   const count = state.moves.length;
   const changed = !before ? [...state.moves].reverse()
      : before.moves.length > count ? [before.moves[count]] : state.moves.slice(-1);
   board.reveal(changed[0] === clickedRoad ? [] : changed);
   clickedRoad = -1;
}

function showBoard() {
   board.show(state, view);
   byId("gains").setAttribute("aria-pressed", `${view.gains}`);
   byId("show-best").setAttribute("aria-pressed", `${view.plan !== null}`);
   write("numbers", view.gains && !state.over
      ? "Numbers are gains" : "Numbers are travel times");
}

/** @type {import("../../page/shell.js").Game<State>["show"]} */
function show(next, before) {
   state = next;
   comparison = null;
   Object.assign(view, {advised: [], plan: null});
   leave();
   showBoard();
   panels.showState(town, state, before);
   revealChange(before);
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
         if (road !== null) {
            board.reveal([road, ...view.advised]);
         }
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
      board.reveal([best]);
      notices.showStatus(`Turn ${turn} again. Last time, ${text}`);
   });
}

function toggleBestPlan() {
   view.plan = view.plan ? null : comparison?.moves ?? null;
   showBoard();
   board.reveal(view.plan ?? [...state.moves].reverse());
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
      hint: () => shell.ask("hint", "a hint", showHints, panels.awaitHints),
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
      tip: leave,
      gains: () => {
         view.gains = !view.gains;
         showBoard();
         notices.showStatus(view.gains
            ? "Each + number is the points that its road would add to every turn."
            : "The numbers are travel times.");
      },
   },
   shortcuts: {g: "gains"},
   pressKey: ({key}) => board.step(key),
   closePopUp: leave,
});
// Pressing the tip must not blur its home, or it would be gone by the click.
byId("tip").onmousedown = (event) => event.preventDefault();
addEventListener("resize", followWindow);
shell.start();
