// The words and numbers round the map: score, log, hints, result and tip.

import {hintLetter} from "./board.js";
import {drawChart} from "./chart.js";
import {byId, element, setAttributes} from "./dom.js";

/**
 * @typedef {import("./api.js").Town} Town
 * @typedef {import("./api.js").State} State
 */

const tipMargin = 12;

/** @type {(id: string, text: string | number) => void} */
function write(id, text) {
   byId(id).textContent = `${text}`;
}

/** @type {(tag: string, title: string, figure: string) => HTMLElement} */
function lineItem(tag, title, figure) {
   return element("div", "line-item", tag && element("b", "tag", tag),
      element("b", "", title), element("span", "", figure));
}

/** @type {(kind: import("./api.js").Service) => HTMLElement} */
function symbol(kind) {
   const made = element("i", kind);
   setAttributes(made, {role: "img", title: kind});
   return made;
}

/** @type {(reasons: import("./api.js").Reason[]) => HTMLElement} */
function reasonList(reasons) {
   return element("ul", "", ...reasons.map(({kind, text}) =>
      element("li", "", symbol(kind), text)));
}

/** @param {Town} town */
export function showTown(town) {
   document.title = `${town.name} · Inroads`;
   write("town-name", town.name);
   for (const [kind, rule] of Object.entries(town.rules)) {
      write(`${kind}-rule`, rule);
   }
}

/** @type {(town: Town, state: State) => string} */
function describe(town, state) {
   const last = state.log[state.log.length - 1];
   if (state.over) {
      return `The game is over. You scored ${state.score}.`;
   }
   return last && last.road !== null
      ? `${town.roads[last.road].name} added ${last.gain} a turn.`
      : "Choose a dashed road to improve it.";
}

/** @type {(town: Town, turn: import("./api.js").Turn) => HTMLElement} */
function logEntry(town, turn) {
   const heading = turn.road === null
      ? lineItem("", `No road left: every turn to ${turn.turn}`, "")
      : lineItem(`#${turn.turn}`, town.roads[turn.road].name,
         `+${turn.gain} a turn`);
   return element("li", "", heading, reasonList(turn.reasons),
      element("small", "sum", symbol("library"), `${turn.library} +`,
         symbol("store"), `${turn.stores} +`, symbol("medical"),
         `${turn.medical} = ${turn.points} · score ${turn.score}`));
}

/**
 * @param {Town} town
 * @param {State} state
 */
export function showState(town, state) {
   write("score", state.score);
   write("points", `+${state.points.points}`);
   write("turn-label", state.over ? "Finished" : "Turn");
   write("turn", `${state.played + (state.over ? 0 : 1)} / ${state.turns}`);
   write("library-points", state.points.library);
   write("stores-points", state.points.stores);
   write("medical-points", state.points.medical);
   showStatus(describe(town, state));
   setAttributes(byId("progress"), {max: state.turns, value: state.played});
   byId("undo").toggleAttribute("disabled", !state.can_undo);
   byId("redo").toggleAttribute("disabled", !state.can_redo);
   byId("hint").toggleAttribute("disabled", state.over);
   byId("gains").toggleAttribute("disabled", state.over);
   byId("history").hidden = state.log.length === 0;
   byId("log").replaceChildren(
      ...state.log.map((turn) => logEntry(town, turn)).reverse());
   byId("advice").hidden = true;
   byId("result").hidden = !state.over;
   showComparison(null);
   showProblem(state.warning);
}

/** @param {string} text */
export function showStatus(text) {
   write("status", text);
}

/** @param {string} text Empty when all is well. */
export function showProblem(text) {
   write("problem", text);
   byId("problem").hidden = !text;
}

/**
 * @param {Town} town
 * @param {import("./api.js").Hint[]} hints
 * @param {(road: number) => void} choose
 * @param {(roads: number[]) => void} light
 */
export function showHints(town, hints, choose, light) {
   byId("hints").replaceChildren(...hints.map(({road, score, reason}, rank) => {
      const button = element("button", "",
         lineItem(hintLetter(rank), town.roads[road].name, `leads to ${score}`),
         element("small", "", reason));
      button.onclick = () => choose(road);
      button.onmouseenter = button.onfocus = () => light([road]);
      button.onmouseleave = button.onblur = () => light([]);
      return element("li", "", button);
   }));
   byId("advice").hidden = false;
   byId("advice").parentElement?.scrollTo(0, 0);
   showStatus(`Hint: ${town.roads[hints[0].road].name}, marked A.`);
}

/** @param {import("./api.js").Comparison | null} comparison Null until known. */
export function showComparison(comparison) {
   write("verdict", comparison?.verdict ?? "Working out the best plan…");
   byId("comparison").hidden = !comparison;
   byId("show-best").toggleAttribute("disabled", !comparison);
   if (comparison) {
      byId("chart").replaceChildren(
         drawChart(comparison.points, comparison.best_points));
   }
}

/**
 * @param {Town} town
 * @param {State} state
 * @param {number} road
 * @returns {HTMLElement[]}
 */
export function roadTip(town, state, road) {
   const {name, time} = town.roads[road];
   const turn = state.moves.indexOf(road) + 1;
   const gain = turn || state.over ? "" : `+${state.gains[road]} a turn`;
   const built = turn ? ` · improved on turn ${turn}` : "";
   return [lineItem("", name, gain),
      element("small", "", `Travel time ${time}${built}`)];
}

/**
 * @param {string} name
 * @param {import("./api.js").Home | undefined} home Its points, if it scores.
 * @returns {HTMLElement[]}
 */
export function homeTip(name, home) {
   return [lineItem("", name, `${home?.points ?? 0} a turn`),
      home ? reasonList(home.reasons)
         : element("small", "", "It reaches nothing that scores yet.")];
}

/**
 * Shows `content` on the side of `at` where it hides least of `keptClear`.
 * @param {HTMLElement[]} content
 * @param {DOMRect} at
 * @param {DOMRect[]} keptClear
 */
export function showTip(content, at, keptClear) {
   const tip = byId("tip");
   tip.replaceChildren(...content);
   tip.hidden = false;
   const {offsetWidth: width, offsetHeight: height} = tip;
   const {clientWidth, clientHeight} = document.documentElement;
   const centred = {
      x: at.x + (at.width - width) / 2,
      y: at.y + (at.height - height) / 2,
   };
   const spots = [
      [centred.x, at.top - height - tipMargin],
      [centred.x, at.bottom + tipMargin],
      [at.right + tipMargin, centred.y],
      [at.left - width - tipMargin, centred.y],
   ].map(([x, y]) => new DOMRect(Math.max(0, Math.min(clientWidth - width, x)),
      Math.max(0, Math.min(clientHeight - height, y)), width, height));
   /** @type {(spot: DOMRect) => number} */
   const hidden = (spot) =>
      [at, ...keptClear].reduce((sum, box) => sum + overlap(spot, box), 0);
   const best = spots.reduce((a, b) => hidden(b) < hidden(a) ? b : a);
   tip.style.left = `${best.x + scrollX}px`;
   tip.style.top = `${best.y + scrollY}px`;
}

/** @type {(a: DOMRect, b: DOMRect) => number} */
function overlap(a, b) {
   return Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
      Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
}

export function hideTip() {
   byId("tip").hidden = true;
}
