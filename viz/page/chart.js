// The closing chart: the player's points per turn against the best plan's.

import {setAttributes} from "./dom.js";

const width = 320;
const height = 180;
const plot = {left: 36, right: width - 4, top: 8, bottom: height - 20};
const mostDots = 40;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 * @returns {SVGElement}
 */
function shape(tag, attributes, ...children) {
   const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
   setAttributes(made, attributes);
   made.append(...children);
   return made;
}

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
   const slot = (plot.right - plot.left) / points.length;
   /** @type {(index: number) => number} */
   const x = (index) => plot.left + (index + 0.5) * slot;
   /** @type {(value: number) => number} */
   const y = (value) => plot.bottom - (value / ceiling) * (plot.bottom - plot.top);

   const chart = shape("svg", {
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": `Your points each turn: ${points.join(", ")}. ` +
         `The best plan's: ${best.join(", ")}.`,
   });
   for (let value = 0; value <= ceiling; value += step) {
      chart.append(
         shape("line", {x1: plot.left, x2: plot.right, y1: y(value), y2: y(value)}),
         shape("text", {x: plot.left - 5, y: y(value) + 4, "text-anchor": "end"},
            `${value}`));
   }
   const turnStep = roundStep(points.length);
   points.forEach((value, index) => {
      const turn = index + 1;
      const title = `Turn ${turn}: you ${value}, best plan ${best[index]}`;
      chart.append(shape("rect", {
         x: x(index) - slot * 0.36,
         y: y(value),
         width: slot * 0.72,
         height: plot.bottom - y(value),
      }, shape("title", {}, title)));
      if (turn % turnStep === 0) {
         chart.append(shape("text",
            {x: x(index), y: height - 5, "text-anchor": "middle"}, `${turn}`));
      }
   });
   const corners = best.map((value, index) => ({cx: x(index), cy: y(value)}));
   chart.append(shape("polyline",
      {points: corners.map(({cx, cy}) => `${cx},${cy}`).join(" ")}));
   if (corners.length <= mostDots) {
      chart.append(...corners.map((at) => shape("circle", {...at, r: 2.5})));
   }
   return chart;
}
