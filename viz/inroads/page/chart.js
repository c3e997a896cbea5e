// The closing chart: the player's points per turn against the best plan's.

import {shape} from "../../page/dom.js";

const width = 320;
const height = 180;
const plot = {left: 36, right: width - 4, top: 8, bottom: height - 20};
const mostDots = 40;
const mostBars = 100;

/**
 * A round step that divides `range` into at most five parts.
 * @param {number} range
 * @returns {number}
 */
function roundStep(range) {
   const least = Math.max(1, range / 5);
   const power = 10 ** Math.floor(Math.log10(least));
   return power * ([1, 2, 5].find((each) => each * power >= least) ?? 10);
}

/**
 * @param {number[]} points The player's, turn by turn.
 * @param {number[]} best The best plan's; as many.
 * @returns {SVGElement}
 */
export function drawChart(points, best) {
   const most = [...points, ...best].reduce((a, b) => Math.max(a, b), 1);
   const step = roundStep(most);
   const ceiling = Math.ceil(most / step) * step;
   // A long game shows every so many turns.
   const stride = Math.ceil(points.length / mostBars);
   const shown = [...points.keys()].filter((index) => index % stride === 0);
   const slot = (plot.right - plot.left) / shown.length;
   /** @type {(index: number) => number} */
   const x = (index) => plot.left + (index / stride + 0.5) * slot;
   /** @type {(value: number) => number} */
   const y = (value) =>
      plot.bottom - (value / ceiling) * (plot.bottom - plot.top);
   /** @type {(index: number) => string} */
   const describe = (index) =>
      `Turn ${index + 1}: you ${points[index]}, best plan ${best[index]}`;

   const chart = shape("svg", {
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": shown.map(describe).join(". "),
   });
   for (let value = 0; value <= ceiling; value += step) {
      const level = y(value);
      chart.append(
         shape("line", {x1: plot.left, x2: plot.right, y1: level, y2: level}),
         shape("text", {x: plot.left - 5, y: level + 4, "text-anchor": "end"},
            `${value}`));
   }
   const turnStep = roundStep(points.length);
   for (let turn = turnStep; turn <= points.length; turn += turnStep) {
      chart.append(shape("text",
         {x: x(turn - 1), y: height - 5, "text-anchor": "middle"}, `${turn}`));
   }
   chart.append(...shown.map((index) => shape("rect", {
      x: x(index) - slot * 0.36,
      y: y(points[index]),
      width: slot * 0.72,
      height: plot.bottom - y(points[index]),
   }, shape("title", {}, describe(index)))));
   const corners = shown.map((index) => ({cx: x(index), cy: y(best[index])}));
   chart.append(shape("polyline",
      {points: corners.map(({cx, cy}) => `${cx},${cy}`).join(" ")}));
   if (corners.length <= mostDots) {
      chart.append(...corners.map((at) => shape("circle", {...at, r: 2.5})));
   }
   return chart;
}
