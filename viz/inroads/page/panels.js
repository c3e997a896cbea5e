// The words and numbers round the map: score, log, hints, result and review.

import {button, byId, element, setAttributes, write} from "../../page/dom.js";
import {openCard, removeCard, showStatus} from "../../page/notices.js";
import {hintLetter} from "./board.js";
import {drawChart} from "./chart.js";

/**
 * @typedef {import("./types.js").Town} Town
 * @typedef {import("./types.js").State} State
 */

/** @type {(tag: string, title: string, figure: string) => HTMLElement} */
export function lineItem(tag, title, figure) {
   return element("div", "line-item", tag && element("b", "tag", tag),
      element("b", "", title), element("span", "", figure));
}

/** @type {(kind: import("./types.js").Service) => HTMLElement} */
function symbol(kind) {
   const made = element("i", kind);
   setAttributes(made, {role: "img", title: kind});
   return made;
}

/** @type {(reasons: import("./types.js").Reason[]) => HTMLElement} */
export function reasonList(reasons) {
   return element("ul", "", ...reasons.map(({kind, text}) =>
      element("li", "", symbol(kind), text)));
}

/** @param {Town} town */
export function showTown(town) {
   for (const [kind, rule] of Object.entries(town.rules)) {
      write(`${kind}-rule`, rule);
   }
}

/** @type {(town: Town, state: State, before: State | null) => string} */
function describe(town, state, before) {
   const last = state.log[state.log.length - 1];
   const made = state.moves.length;
   if (state.over) {
      return `The game is over. You scored ${state.score}.`;
   }
   if (before && before.moves.length > made) {
      const {name} = town.roads[before.moves[made]];
      return `Took back turn ${made + 1}, ${name}.`;
   }
   if (state.continued) {
      return "This is where you left off.";
   }
   return last && last.road !== null
      ? `${town.roads[last.road].name} added ${last.gain} a turn.`
      : "Choose a dashed road, to link homes to services.";
}

/** @type {(town: Town, turn: import("./types.js").Turn) => HTMLElement} */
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
 * @param {State | null} before
 */
export function showState(town, state, before) {
   write("score", state.score);
   write("points", `+${state.points.points}`);
   write("turn-label", state.over ? "Finished" : "Turn");
   write("turn", `${state.played + (state.over ? 0 : 1)} / ${state.turns}`);
   write("library-points", state.points.library);
   write("stores-points", state.points.stores);
   write("medical-points", state.points.medical);
   showStatus(describe(town, state, before));
   write("game-length", state.turns);
   setAttributes(byId("progress"), {max: state.turns, value: state.played});
   byId("hint").toggleAttribute("disabled", state.over);
   byId("gains").toggleAttribute("disabled", state.over);
   byId("log").replaceChildren(
      ...state.log.map((turn) => logEntry(town, turn)).reverse());
   ["advice", "plan", "review"].forEach(removeCard);
   byId("comparison").hidden = true;
   byId("show-best").toggleAttribute("disabled", true);
   byId("show-review").toggleAttribute("disabled", state.moves.length === 0);
}

/**
 * Opens the card before its hints come, so that the board does not move later,
 * while the player is aiming at it.
 * @param {string} text
 */
export function awaitHints(text) {
   openCard("advice");
   byId("hints").replaceChildren();
   write("hint-note", text);
   showStatus(text);
}

/**
 * @param {Town} town
 * @param {import("./types.js").Hint[]} hints
 * @param {(road: number) => void} choose
 * @param {(road: number | null) => void} point
 */
export function showHints(town, hints, choose, point) {
   const cards = hints.map(({road, score, reason}, rank) => {
      const card = button("", "", () => choose(road));
      card.append(
         lineItem(hintLetter(rank), town.roads[road].name, `final score ${score}`),
         element("small", "", reason));
      card.onmouseenter = card.onfocus = () => point(road);
      card.onmouseleave = card.onblur = () => point(null);
      return card;
   });
   byId("hints").replaceChildren(...cards.map((card) => element("li", "", card)));
   write("hint-note", "The final score is that of the best plan found which " +
      "starts with that road.");
   showStatus(`Hint: ${town.roads[hints[0].road].name}, marked A.`);
}

/**
 * @param {Town} town
 * @param {import("./types.js").Comparison} comparison
 */
export function showComparison(town, {verdict, moves, points, best_points}) {
   write("verdict", verdict);
   byId("comparison").hidden = false;
   byId("show-best").removeAttribute("disabled");
   byId("chart").replaceChildren(drawChart(points, best_points));
   // There are two columns only if no name has to be broken for them.
   const longest = Math.max(0, ...moves.map((road) => town.roads[road].name.length));
   byId("plan-moves").style.setProperty("--longest-name", `${longest}ch`);
   byId("plan-moves").replaceChildren(...moves.map((road, index) =>
      element("li", "", lineItem(`#${index + 1}`, town.roads[road].name,
         `+${best_points[index] - (best_points[index - 1] ?? 0)}`))));
}

/**
 * @param {import("./types.js").Review} review
 * @param {(regret: import("./types.js").Regret) => void} replay
 */
export function showReview({summary, moves}, replay) {
   const cards = moves.map((regret, rank) => {
      const card = button("", "", () => replay(regret));
      card.append(lineItem(`#${regret.turn}`,
         rank === 0 ? "Your worst move" : `Turn ${regret.turn}`, "Replay"),
      element("small", "", regret.text));
      return card;
   });
   byId("regrets").replaceChildren(
      ...cards.map((card) => element("li", "", card)));
   write("review-summary", summary);
   showStatus(summary);
   openCard("review");
}
