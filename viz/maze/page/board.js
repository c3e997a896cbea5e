// The grid, with Jim, his trail and the cells where he can land.

import {setAttributes, shape} from "../../page/dom.js";
import {directions} from "./types.js";

/**
 * @typedef {import("./types.js").Grid} Grid
 * @typedef {import("./types.js").Walk} Walk
 */

/** A cell's side in the drawing's units, and its least and most pixels. */
const pitch = 100;
const fewestPixels = 21;
const mostPixels = 96;
/** The room for the numbers of the rows and the columns. */
const margin = 34;
/** While playing, only the latest jumps are lines; more would be a tangle. */
const recentJumps = 4;
const keyLabels = ["↑", "→", "↓", "←", "E", "C", "Z", "Q"];

export class Board {
   /**
    * Shows `grid` in `frame`, in place of any other.
    * @param {HTMLElement} frame
    * @param {Grid} grid
    * @param {(cell: number) => void} choose
    */
   constructor(frame, grid, choose) {
      this.frame = frame;
      this.grid = grid;
      this.cells = grid.numbers.map((_, cell) => this.drawCell(cell, choose));
      this.lines = shape("g", {id: "lines"});
      this.marks = shape("g", {id: "marks"});
      this.jimNumber = shape("text", {});
      this.jim = shape("g", {id: "jim"},
         shape("path", {d: "M0-49 13-30H-13ZM49 0 30 13V-13ZM0 49-13 30H13Z" +
            "M-49 0-30-13V13Z"}),
         shape("circle", {r: 35}), this.jimNumber);
      this.width = grid.columns * pitch + margin;
      this.height = grid.rows * pitch + margin;
      this.svg = shape("svg",
         {viewBox: `${-margin} ${-margin} ${this.width} ${this.height}`},
         ...this.drawRulers(), shape("g", {}, ...this.cells), this.lines,
         this.marks, this.jim);
      frame.replaceChildren(this.svg);
      /** @type {ResizeObserver} */
      const observer = new ResizeObserver(
         () => this.svg.isConnected ? this.fit() : observer.disconnect());
      observer.observe(frame, {box: "border-box"});
      this.fit();
   }

   /** @type {(cell: number) => [number, number]} */
   centre(cell) {
      const {columns} = this.grid;
      return [(cell % columns + 0.5) * pitch,
         (Math.floor(cell / columns) + 0.5) * pitch];
   }

   /** @type {(cell: number) => string} */
   label(cell) {
      const digits = this.grid.numbers[cell].replace("-", "");
      return digits.length > 3 ? "big" : digits;
   }

   drawRulers() {
      /** @type {(count: number, at: (along: number) => object) => Element[]} */
      const ruler = (count, at) => Array.from({length: count}, (_, index) =>
         shape("text", {class: "ruler", ...at((index + 0.5) * pitch)},
            `${index + 1}`));
      return [...ruler(this.grid.columns, (x) => ({x, y: -margin / 2})),
         ...ruler(this.grid.rows, (y) => ({x: -margin / 2, y}))];
   }

   /** @type {(cell: number, choose: (cell: number) => void) => SVGElement} */
   drawCell(cell, choose) {
      const isGoal = cell === this.grid.goal;
      const isRed = this.grid.numbers[cell].startsWith("-") && !isGoal;
      const label = isGoal ? "GOAL" : this.label(cell);
      const made = shape("g", {
         id: `cell${cell}`,
         class: `cell${isGoal ? " goal" : ""}${isRed ? " red" : ""}`,
         role: "button",
         transform: `translate(${this.centre(cell)})`,
      }, shape("rect", {x: -47, y: -47, width: 94, height: 94, rx: 14}),
      ...isRed ? [shape("circle", {r: 31})] : [],
      shape("text", label.length > 2 ? {class: "long"} : {}, label));
      made.onclick = () => choose(cell);
      made.onkeydown = (event) => {
         if (event.key === "Enter" || event.key === " ") {
            event.preventDefault();
            choose(cell);
         }
      };
      return made;
   }

   /** Sizes the grid to its frame. A large one scrolls. */
   fit() {
      const room = this.frame.getBoundingClientRect();
      const whole = Math.min(room.width / this.width, room.height / this.height);
      const scale =
         Math.max(fewestPixels / pitch, Math.min(mostPixels / pitch, whole));
      setAttributes(this.svg, {
         width: Math.floor(this.width * scale),
         height: Math.floor(this.height * scale),
      });
   }

   /**
    * A jump as an arc, so that it misses most numbers and its own way back.
    * @param {number} from
    * @param {number} to
    * @param {number} opacity
    * @returns {SVGElement}
    */
   drawJump(from, to, opacity) {
      const [[x, y], [toX, toY]] = [this.centre(from), this.centre(to)];
      const length = Math.hypot(toX - x, toY - y);
      const [alongX, alongY] = [(toX - x) / length, (toY - y) / length];
      /** @type {(ahead: number, aside: number) => string} */
      const at = (ahead, aside) => `${x + alongX * ahead + alongY * aside},${
         y + alongY * ahead - alongX * aside}`;
      const bow = length > 1.5 * pitch ? 62 : 26;
      const reach = Math.min(length / 2, 70);
      return shape("path", {
         class: x === toX || y === toY ? "straight" : "diagonal",
         opacity,
         d: `M${at(26, 22)}C${at(reach, bow)} ${at(length - reach, bow)} ${
            at(length - 26, 22)}`,
      });
   }

   /**
    * @param {Walk} walk
    * @param {number | null} advised The move that a hint names.
    */
   show({trail, landings, mode, verdict}, advised) {
      const here = trail[trail.length - 1];
      const hadFocus = this.svg.contains(document.activeElement);
      for (const cell of this.svg.querySelectorAll(".visited, .landing")) {
         cell.classList.remove("visited", "landing", "advised");
         ["tabindex", "aria-label"].forEach((name) => cell.removeAttribute(name));
      }
      /** @type {(cell: number, kind: string, text: string) => SVGElement} */
      const mark = (cell, kind, text) => {
         const [x, y] = this.centre(cell);
         return shape("text", kind === "key"
            ? {class: kind, x: x + 30, y: y + 29}
            : {class: kind, x: x - 41, y: y - 32}, text);
      };
      const marks = [];
      for (const [cell, jump] of new Map(trail.map((at, index) => [at, index]))) {
         this.cells[cell].classList.add("visited");
         if (cell !== here) {
            marks.push(mark(cell, "step", jump === 0 ? "start" : `${jump}`));
         }
      }
      for (const {move, cell} of landings) {
         this.cells[cell].classList.add("landing");
         this.cells[cell].classList.toggle("advised", move === advised);
         setAttributes(this.cells[cell], {tabindex: 0, "aria-label":
            `Jump ${directions[move]} to ${this.cells[cell].matches(".red")
               ? "red " : ""}${this.cells[cell].textContent}`});
         marks.push(mark(cell, "key", keyLabels[move]));
      }
      this.marks.replaceChildren(...marks);
      const shown = verdict ? trail : trail.slice(-recentJumps - 1);
      this.lines.replaceChildren(...shown.slice(1).map((to, index) =>
         this.drawJump(shown[index], to,
            verdict ? 0.5 : 0.7 - 0.15 * (shown.length - 2 - index))));

      const [x, y] = this.centre(here);
      this.frame.className = verdict ? "solved" : mode;
      this.jim.style.transform = `translate(${x}px, ${y}px)`;
      this.jimNumber.textContent = verdict ? "★" : this.label(here);
      this.cells[here].scrollIntoView({block: "center", inline: "center"});
      this.svg.querySelector(".advised")
         ?.scrollIntoView({block: "nearest", inline: "nearest"});
      if (hadFocus) {
         // Tab then leads to the first landing, and Enter alone does nothing.
         this.frame.focus();
      }
   }
}
