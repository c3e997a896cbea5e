// Labels that stand beside something: a turn's or a hint's tag beside a road's
// number, and a long name beside its location. The map leaves room for them at
// their natural size. Enlarged, or beside a wide gain, they must move.

import {overlap} from "../../page/dom.js";

/**
 * @typedef {object} Label
 * @property {SVGElement} part
 * @property {number} growth
 * @property {DOMRect} anchor The box that it stands beside.
 * @property {boolean} [covers] Whether it goes on that box instead.
 */

/** The ways to try, in degrees from the one that the map gives a label. */
const angles = [0, 180, 30, -30, 150, -150, 90, -90];
const gap = 2;
/** Beyond this many pairs of a label and an obstacle, obstacles are ignored. */
const mostPairs = 500_000;

/** @type {(part: SVGElement, growth: number) => DOMRect} In the map's units. */
export function grownBox(part, growth) {
   const {x, y, width, height} = /** @type {SVGGElement} */ (part).getBBox();
   return new DOMRect(x + width * (1 - growth) / 2, y + height * (1 - growth) / 2,
      width * growth, height * growth);
}

/** @type {(box: DOMRect) => [number, number]} */
function middle({x, y, width, height}) {
   return [x + width / 2, y + height / 2];
}

/**
 * Makes each group, and its parts, grow about the middle of its outline. Firefox
 * and WebKit misplace them under "transform-box: fill-box".
 * @param {Element[]} groups
 */
export function growAboutMiddles(groups) {
   const middles = groups.map((group) => middle(grownBox(
      /** @type {SVGElement} */ (group.querySelector(":not(title)")), 1)));
   groups.forEach((group, index) => /** @type {SVGElement} */ (group).style
      .transformOrigin = middles[index].map((length) => `${length}px`).join(" "));
}

/** @type {(label: DOMRect, anchor: DOMRect, degrees: number) => DOMRect} */
function beside(label, anchor, degrees) {
   const [[x, y], [labelX, labelY]] = [middle(anchor), middle(label)];
   const angle = Math.atan2(labelY - y, labelX - x) + degrees * Math.PI / 180;
   const [across, down] = [Math.cos(angle), Math.sin(angle)];
   const distance = gap + Math.min(
      (anchor.width + label.width) / Math.abs(2 * across),
      (anchor.height + label.height) / Math.abs(2 * down));
   return new DOMRect(x + across * distance - label.width / 2,
      y + down * distance - label.height / 2, label.width, label.height);
}

/**
 * Enlarges each label, and puts it where least of it is on an obstacle, on an
 * earlier label or off the map.
 * @param {Label[]} labels
 * @param {DOMRect[]} obstacles
 * @param {DOMRect} map
 */
export function placeLabels(labels, obstacles, map) {
   const taken = [...obstacles];
   const isQuick = labels.length * obstacles.length <= mostPairs;
   const transforms = labels.map(({part, growth, anchor, covers}) => {
      const box = grownBox(part, growth);
      const reach = grownBox(part, 3 * growth + 4);
      const near = isQuick ? taken.filter((other) => overlap(reach, other) > 0) : [];
      /** @type {(spot: DOMRect) => number} */
      const hidden = (spot) => Math.round(near.reduce(
         (sum, other) => sum + overlap(spot, other),
         2 * (spot.width * spot.height - overlap(spot, map))));
      const spot = covers ? anchor
         : angles.map((degrees) => beside(box, anchor, degrees))
            .reduce((best, each) => hidden(each) < hidden(best) ? each : best);
      taken.push(spot);
      const [[x, y], [toX, toY]] = [middle(box), middle(spot)];
      return `translate(${toX - growth * x}px, ${toY - growth * y}px) scale(${growth})`;
   });
   // Changing a style between measurements would lay the map out each time.
   labels.forEach(({part}, index) => part.style.transform = transforms[index]);
}
