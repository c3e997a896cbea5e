// The window on a board: its size, zoom and scrolling.

import {button, byId, element, setAttributes} from "./dom.js";
import {Pointers} from "./pointers.js";

const zoomStep = 1.4;
/** How far the player may zoom beyond the scale that a board takes unasked. */
const closestZoom = 2;
const wheelPixelsToDouble = 200;
const dragPixels = 6;

/**
 * A scale is in pixels for each unit of the SVG's viewBox.
 * @typedef {object} Scales
 * @property {number} least A board is shown whole if it fits at this scale,
 * @property {number} scrolling and otherwise opens at this one.
 * @property {number} most
 *
 * @typedef {object} Picture
 * @property {SVGSVGElement} svg
 * @property {Element} content The SVG, and whatever scrolls with it.
 * @property {number} border The pixels of that, above and left of the SVG.
 * @property {Scales} scales
 * @property {(scale: number) => void} rescale Is told of each new scale.
 * @property {() => void} [move] Is told when another part comes into view.
 */

/** @type {Record<string, [number, number] | undefined>} */
const pageKeys = {
   PageUp: [0, -1], PageDown: [0, 1], Home: [-1, 0], End: [1, 0],
};

/** @type {(part: Element) => [number, number]} */
export function centreOf(part) {
   const box = part.getBoundingClientRect();
   return [box.x + box.width / 2, box.y + box.height / 2];
}

/** @type {(a: DOMRect, b: DOMRect) => DOMRect} */
function union(a, b) {
   const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
   return new DOMRect(x, y, Math.max(a.right, b.right) - x,
      Math.max(a.bottom, b.bottom) - y);
}

export class Viewport {
   constructor() {
      this.frame = byId("board");
      /** @type {Picture | null} */
      this.picture = null;
      this.zoom = 1;
      /** The last scale at which the board was whole. A card may hide part of it. */
      this.fittedScale = Infinity;
      /** @type {Element[]} What is kept in view when the window changes. */
      this.revealed = [];
      this.pointers = new Pointers(() => this.visibleBox(),
         (part) => this.reveal([part]));
      this.zoomOut = this.zoomButton("zoom-out", "−", "Zoom out", 1 / zoomStep);
      this.zoomIn = this.zoomButton("zoom-in", "+", "Zoom in", zoomStep);
      byId("status").parentElement?.append(
         element("div", "zoom", this.zoomOut, this.zoomIn));
      new ResizeObserver(() => {
         this.fit();
         this.reveal(this.revealed);
      }).observe(this.frame, {box: "border-box"});
      this.frame.addEventListener("scroll", () => this.noteMove());
      this.listenForZoom();
      this.listenForDrag();
   }

   /**
    * @param {string} id
    * @param {string} sign
    * @param {string} title
    * @param {number} factor
    * @returns {HTMLElement}
    */
   zoomButton(id, sign, title, factor) {
      const made = button("", sign, () => this.zoomBy(factor));
      setAttributes(made, {id, title, "aria-label": title});
      return made;
   }

   /** @param {Picture} picture Replaces any other, and starts at its middle. */
   load(picture) {
      const {frame} = this;
      frame.replaceChildren(picture.content);
      Object.assign(this, {picture, zoom: 1, fittedScale: Infinity, revealed: []});
      this.pointers.pointTo([]);
      this.fit();
      frame.scrollTo((frame.scrollWidth - frame.clientWidth) / 2,
         (frame.scrollHeight - frame.clientHeight) / 2);
   }

   /** Sizes the board to its window, times the zoom. */
   fit() {
      if (!this.picture) {
         return;
      }
      const {svg, border, scales, rescale} = this.picture;
      const {width, height} = svg.viewBox.baseVal;
      const room = this.frame.getBoundingClientRect();
      const whole =
         Math.min((room.width - border) / width, (room.height - border) / height);
      const fits = whole >= scales.least;
      this.fittedScale = fits ? whole : this.fittedScale;
      const usual =
         Math.min(this.fittedScale, fits ? scales.most : scales.scrolling);
      const leastZoom = Math.min(1, whole / usual);
      const mostZoom = closestZoom * scales.most / usual;
      this.zoom = Math.min(mostZoom, Math.max(leastZoom, this.zoom));
      this.zoomOut.toggleAttribute("disabled", this.zoom === leastZoom);
      this.zoomIn.toggleAttribute("disabled", this.zoom === mostZoom);
      const scale = usual * this.zoom;
      setAttributes(svg,
         {width: Math.floor(width * scale), height: Math.floor(height * scale)});
      rescale(scale);
      this.noteMove();
   }

   noteMove() {
      this.picture?.move?.();
      this.pointers.place();
   }

   /**
    * @param {number} factor
    * @param {[number, number]} [about] The spot on the screen that stays still.
    */
   zoomBy(factor, about) {
      if (!this.picture) {
         return;
      }
      const {svg} = this.picture;
      const [x, y] = about ?? this.focalPoint();
      const before = svg.getBoundingClientRect();
      this.zoom *= factor;
      this.fit();
      const after = svg.getBoundingClientRect();
      const growth = after.width / before.width;
      this.frame.scrollBy(after.x + (x - before.x) * growth - x,
         after.y + (y - before.y) * growth - y);
   }

   /** @returns {[number, number]} What was revealed, if it is still in view. */
   focalPoint() {
      const [part] = this.revealed;
      return centreOf(
         part && this.shows(part.getBoundingClientRect()) ? part : this.frame);
   }

   /** @returns {DOMRect} The window, less its borders and scroll bars. */
   visibleBox() {
      const border = this.picture?.border ?? 0;
      const {x, y} = this.frame.getBoundingClientRect();
      return new DOMRect(x + border, y + border, this.frame.clientWidth - border,
         this.frame.clientHeight - border);
   }

   /** @type {(box: DOMRect) => boolean} */
   shows(box) {
      const view = this.visibleBox();
      const both = union(view, box);
      return both.width < view.width + 1 && both.height < view.height + 1;
   }

   /** @param {Element[]} parts Scrolls to the first, and all others that fit. */
   reveal(parts) {
      this.revealed = parts;
      if (parts.length === 0) {
         return;
      }
      const view = this.visibleBox();
      const wanted = parts.map((part) => part.getBoundingClientRect())
         .reduce((group, box) => {
            const both = union(group, box);
            return both.width <= view.width && both.height <= view.height
               ? both : group;
         });
      if (!this.shows(wanted)) {
         this.frame.scrollBy(
            (wanted.left + wanted.right - view.left - view.right) / 2,
            (wanted.top + wanted.bottom - view.top - view.bottom) / 2);
         this.noteMove();
      }
   }

   /**
    * Scrolls by most of a window.
    * @param {string} key
    * @returns {boolean} Whether it is a key that does so.
    */
   pressKey(key) {
      const direction = pageKeys[key];
      if (!direction || document.activeElement?.closest("aside")) {
         return false;
      }
      const {width, height} = this.visibleBox();
      this.frame.scrollBy(0.8 * width * direction[0], 0.8 * height * direction[1]);
      return true;
   }

   /** Two fingers zoom, and so does the wheel with Ctrl, as a touchpad sends it. */
   listenForZoom() {
      this.frame.addEventListener("wheel", (event) => {
         if (event.ctrlKey) {
            event.preventDefault();
            this.zoomBy(2 ** (-event.deltaY / wheelPixelsToDouble),
               [event.x, event.y]);
         }
      }, {passive: false});
      let lastSpan = 0;
      /** @param {TouchEvent} event */
      const pinch = (event) => {
         if (event.touches.length !== 2) {
            return;
         }
         event.preventDefault();
         const [a, b] = event.touches;
         const span = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
         if (event.type === "touchmove" && lastSpan > 0) {
            this.zoomBy(span / lastSpan,
               [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2]);
         }
         lastSpan = span;
      };
      this.frame.addEventListener("touchstart", pinch, {passive: false});
      this.frame.addEventListener("touchmove", pinch, {passive: false});
   }

   /** The mouse drags the board, and the click that ends a drag plays nothing. */
   listenForDrag() {
      const {frame} = this;
      /** @type {{x: number, y: number, left: number, top: number} | null} */
      let grip = null;
      let hasMoved = false;
      frame.addEventListener("pointerdown", ({x, y, pointerType, target}) => {
         // The frame itself is pressed on its scroll bars.
         grip = pointerType === "mouse" && target !== frame
            ? {x, y, left: frame.scrollLeft, top: frame.scrollTop} : null;
         hasMoved = false;
      });
      addEventListener("pointerup", () => grip = null);
      addEventListener("pointermove", ({x, y, buttons}) => {
         if (grip && buttons === 1 &&
             (hasMoved || Math.hypot(x - grip.x, y - grip.y) > dragPixels)) {
            frame.scrollTo(grip.left + grip.x - x, grip.top + grip.y - y);
            hasMoved ||=
               frame.scrollLeft !== grip.left || frame.scrollTop !== grip.top;
         }
      });
      frame.addEventListener("click", (event) => {
         if (hasMoved) {
            event.stopPropagation();
         }
      }, {capture: true});
   }
}
