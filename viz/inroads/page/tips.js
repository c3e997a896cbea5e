// The pop-up that describes a road or a home.

import {byId, element, overlap} from "../../page/dom.js";
import {lineItem, reasonList} from "./panels.js";

/**
 * @typedef {import("./types.js").Town} Town
 * @typedef {import("./types.js").State} State
 */

const tipMargin = 12;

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
 * @param {import("./types.js").Home | undefined} home Its points, if it scores.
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
 * @param {boolean} passable Whether the mouse may go through it. Otherwise it
 *    takes the click, which would play a road that it hides.
 */
export function showTip(content, at, keptClear, passable) {
   const tip = byId("tip");
   tip.classList.toggle("passable", passable);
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

export function hideTip() {
   byId("tip").hidden = true;
}
