// Buttons at the edge of the board's window that point to what is out of view.

import {button, byId, element, overlap, setAttributes} from "./dom.js";

const gap = 4;
/** How many places along the edge a pointer may move, to cover nothing. */
const shifts = [0, 1, -1, 2, -2, 3, -3, 4, -4];

/**
 * @typedef {object} Target
 * @property {Element} part
 * @property {string} label
 * @property {string} title What pressing the pointer does.
 * @property {string} kind Its class.
 */

/** @type {(value: number, least: number, most: number) => number} */
function clamp(value, least, most) {
   return Math.max(least, Math.min(most, value));
}

export class Pointers {
   /**
    * @param {() => DOMRect} visibleBox
    * @param {(part: Element) => void} reveal
    */
   constructor(visibleBox, reveal) {
      this.visibleBox = visibleBox;
      this.reveal = reveal;
      this.layer = byId("pointers");
      /** @type {{part: Element, pointer: HTMLElement, arrow: HTMLElement}[]} */
      this.entries = [];
   }

   /** @param {Target[]} targets They replace any others. */
   pointTo(targets) {
      this.entries = targets.map(({part, label, title, kind}) => {
         const pointer = button(kind, label, () => this.reveal(part));
         const arrow = element("span", "arrow");
         setAttributes(pointer, {title, "aria-label": title});
         pointer.append(arrow);
         return {part, pointer, arrow};
      });
      this.layer.replaceChildren(...this.entries.map(({pointer}) => pointer));
      this.place();
   }

   /** Puts each as near to its target as it can be without covering another. */
   place() {
      const view = this.visibleBox();
      const origin = this.layer.getBoundingClientRect();
      const boxes = this.entries.map(({part}) => part.getBoundingClientRect());
      const taken = [...boxes];
      this.entries.forEach(({pointer, arrow}, index) => {
         const box = boxes[index];
         pointer.hidden = overlap(box, view) > 0.6 * box.width * box.height;
         if (pointer.hidden) {
            return;
         }
         const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
         const {offsetWidth: width, offsetHeight: height} = pointer;
         /** @type {(left: number, top: number) => DOMRect} */
         const inView = (left, top) => new DOMRect(
            clamp(left, view.left + gap, view.right - gap - width),
            clamp(top, view.top + gap, view.bottom - gap - height), width, height);
         const nearest = inView(x - width / 2, y - height / 2);
         const spot = shifts.flatMap((shift) => [
            inView(nearest.x, nearest.y + shift * (height + gap)),
            inView(nearest.x + shift * (width + gap), nearest.y),
         ]).find((each) => taken.every((other) =>
            other === box || overlap(each, other) === 0)) ?? nearest;
         taken.push(spot);
         pointer.style.translate = `${spot.x - origin.x}px ${spot.y - origin.y}px`;
         arrow.style.rotate =
            `${Math.atan2(y - spot.y - height / 2, x - spot.x - width / 2)}rad`;
      });
   }
}
