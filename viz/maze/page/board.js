// The grid, with Jim, his trail and the cells where he can land.

import {element, overlap, setAttributes, shape} from "../../page/dom.js";
import {directions} from "./types.js";

/**
 * @typedef {import("./types.js").Grid} Grid
 * @typedef {import("./types.js").Walk} Walk
 */

/** A cell's side in the drawing's units, so a scale of 0.2 is 20 pixels. */
const pitch = 100;
const scales = {least: 0.19, scrolling: 0.36, most: 0.96};
/** Below this, the numbers fill more of their cells. */
const comfortableScale = 0.32;
/** Below this, they are left out. */
const legibleScale = 0.11;
/** A maze of up to `whole` a side is one block. Only those in view are drawn. */
const blockSides = {whole: 24, ofLargerMaze: 4};
/** The room for the numbers of the rows and the columns. */
const rulerPixels = 20;
/** While playing, only the latest jumps are lines; more would be a tangle. */
const recentJumps = 4;
const keyLabels = ["↑", "→", "↓", "←", "E", "C", "Z", "Q"];
/** The corners of a cell that number the visits to it. The fourth has its key. */
const corners = ["top left", "bottom left", "top right"];

/** @type {(kind: string, count: number) => HTMLElement} */
function ruler(kind, count) {
   return element("div", `ruler ${kind}`, ...Array.from({length: count},
      (_, index) => element("span", "", `${index + 1}`)));
}

export class Board {
   /**
    * Shows `grid` in `viewport`, in place of any other.
    * @param {import("../../page/viewport.js").Viewport} viewport
    * @param {Grid} grid
    * @param {(cell: number) => void} choose
    */
   constructor(viewport, grid, choose) {
      this.viewport = viewport;
      this.grid = grid;
      this.blockSide = Math.max(grid.rows, grid.columns) > blockSides.whole
         ? blockSides.ofLargerMaze : blockSides.whole;
      this.cells = grid.numbers.map((_, cell) => this.drawCell(cell, choose));
      /** @type {Map<string, {group: SVGElement, row: number, column: number}>} */
      this.blocks = new Map();
      this.cells.forEach((square, cell) => this.blockOf(cell).append(square));
      /** @type {SVGElement[]} The blocks of Jim and his landings. */
      this.keptBlocks = [];
      this.drawnBlocks = shape("g", {});
      this.lines = shape("g", {id: "lines"});
      this.marks = shape("g", {id: "marks"});
      this.jimNumber = shape("text", {});
      this.jim = shape("g", {id: "jim"},
         shape("path", {d: "M0-49 13-30H-13ZM49 0 30 13V-13ZM0 49-13 30H13Z" +
            "M-49 0-30-13V13Z"}),
         shape("circle", {r: 35}), this.jimNumber);
      this.svg = /** @type {SVGSVGElement} */ (shape("svg",
         {viewBox: `0 0 ${grid.columns * pitch} ${grid.rows * pitch}`},
         this.drawnBlocks, this.lines, this.marks, this.jim));
      const sheet = element("div", "sheet", element("div", "ruler corner"),
         ruler("columns", grid.columns), ruler("rows", grid.rows), this.svg);
      sheet.style.setProperty("--ruler", `${rulerPixels}px`);
      viewport.load({
         svg: this.svg,
         content: sheet,
         border: rulerPixels,
         scales,
         rescale: (scale) => {
            sheet.style.setProperty("--scale", `${scale}`);
            sheet.classList.toggle("small", scale < comfortableScale);
            sheet.classList.toggle("tiny", scale < scales.least);
            sheet.classList.toggle("wordless", scale < legibleScale);
         },
         move: () => this.drawBlocksInView(),
      });
   }

   /** @type {(cell: number) => SVGElement} */
   blockOf(cell) {
      const [row, column] = this.place(cell)
         .map((place) => Math.floor((place - 1) / this.blockSide));
      const key = `${row} ${column}`;
      const block = this.blocks.get(key) ??
         {group: shape("g", {}), row, column};
      this.blocks.set(key, block);
      return block.group;
   }

   /** Browsers are slow to move and zoom ten thousand numbers. */
   drawBlocksInView() {
      const view = this.viewport.visibleBox();
      const {x, y, width} = this.svg.getBoundingClientRect();
      const margin = width / this.grid.columns; // One cell.
      const side = this.blockSide * margin;
      for (const {group, row, column} of this.blocks.values()) {
         const reach = new DOMRect(x + column * side - margin, y + row * side - margin,
            side + 2 * margin, side + 2 * margin);
         if (overlap(reach, view) === 0 && !this.keptBlocks.includes(group)) {
            group.remove();
         } else if (!group.parentNode) {
            this.drawnBlocks.append(group);
         }
      }
   }

   /** @type {(cell: number) => [number, number]} Its row and column, from 1. */
   place(cell) {
      const {columns} = this.grid;
      return [Math.floor(cell / columns) + 1, cell % columns + 1];
   }

   /** @type {(cell: number) => [number, number]} */
   centre(cell) {
      const [row, column] = this.place(cell);
      return [(column - 0.5) * pitch, (row - 0.5) * pitch];
   }

   /** @type {(cell: number) => string} */
   label(cell) {
      const digits = this.grid.numbers[cell].replace("-", "");
      return digits.length > 3 ? "big" : digits;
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

   /**
    * A jump as a curved arrow, which misses most numbers and its own way back.
    * @param {number} from
    * @param {number} to
    * @param {number} opacity
    * @returns {SVGElement}
    */
   drawJump(from, to, opacity) {
      const [[x, y], [toX, toY]] = [this.centre(from), this.centre(to)];
      const length = Math.hypot(toX - x, toY - y);
      /** @type {(across: number, down: number) => number} */
      const degrees = (across, down) => Math.atan2(down, across) * 180 / Math.PI;
      // It is drawn to the right, from the origin, and then moved into place.
      const isLong = length > 1.5 * pitch;
      const [inset, aside, bow] = isLong ? [42, -26, -54] : [30, -18, -28];
      const reach = Math.min(length / 2, 90);
      const slope = degrees(reach - inset, aside - bow);
      const end = `${length - inset},${aside}`;
      return shape("g", {
         class: x === toX || y === toY ? "straight" : "diagonal",
         opacity,
         transform: `translate(${x},${y}) rotate(${degrees(toX - x, toY - y)})`,
      }, shape("path",
         {d: `M26,-20C${reach},${bow} ${length - reach},${bow} ${end}`}),
      shape("polygon", {
         points: "12,0 -12,-11 -12,11",
         transform: `translate(${end}) rotate(${slope})`,
      }));
   }

   /** @type {(cell: number, kind: string, text: string) => SVGElement} */
   drawMark(cell, kind, text) {
      const [x, y] = this.centre(cell);
      return shape("text", {
         class: kind,
         x: x + (kind.includes("left") ? -43 : 43),
         y: y + (kind.includes("top") ? -32 : 33),
      }, text);
   }

   /**
    * Shades the trail, and numbers each cell with the jumps that landed on it.
    * @param {number[]} trail
    * @returns {SVGElement[]}
    */
   markTrail(trail) {
      /** @type {Map<number, string[]>} */
      const visits = new Map(trail.map((cell) => [cell, []]));
      trail.forEach((cell, jump) => visits.get(cell)?.push(`${jump}`));
      return [...visits].flatMap(([cell, jumps]) => {
         this.cells[cell].classList.add("visited");
         const shown = jumps.length > corners.length
            ? ["…", ...jumps.slice(1 - corners.length)] : jumps;
         return cell === trail[trail.length - 1] ? [] : shown.map((jump, index) =>
            this.drawMark(cell, `step ${corners[index]}`, jump));
      });
   }

   /** @type {(landing: Walk["landings"][0], isAdvised: boolean) => SVGElement} */
   markLanding({move, cell}, isAdvised) {
      const square = this.cells[cell];
      square.classList.add("landing");
      square.classList.toggle("advised", isAdvised);
      const number = `${square.matches(".red") ? "red " : ""}${square.textContent}`;
      setAttributes(square,
         {tabindex: 0, "aria-label": `Jump ${directions[move]} to ${number}`});
      return this.drawMark(cell, "key bottom right", keyLabels[move]);
   }

   /**
    * Scrolls to Jim, with the landings that fit, and points to the others.
    * @param {number} here
    * @param {number[]} landings
    * @param {number | undefined} advised
    */
   follow(here, landings, advised) {
      this.keptBlocks = [here, ...landings].map((cell) => this.blockOf(cell));
      this.drawBlocksInView();
      this.viewport.reveal(
         [here, ...advised === undefined ? [] : [advised], ...landings]
            .map((cell) => this.cells[cell]));
      this.viewport.pointers.pointTo([
         {part: this.cells[here], label: "Jim", title: "Show Jim", kind: "jim"},
         ...landings.map((cell) => {
            const [row, column] = this.place(cell);
            return {
               part: this.cells[cell],
               label: `(${row}, ${column})`,
               title: `Show row ${row}, column ${column}, where Jim can land`,
               kind: cell === advised ? "advice" : "",
            };
         }),
      ]);
   }

   /**
    * @param {Walk} walk
    * @param {number | null} advised The move that a hint names.
    */
   show({trail, landings, mode, verdict}, advised) {
      const {frame, pointers} = this.viewport;
      const here = trail[trail.length - 1];
      const hadFocus = this.svg.contains(document.activeElement);
      const marked = this.cells.filter((cell) => cell.matches(".visited, .landing"));
      for (const cell of marked) {
         cell.classList.remove("visited", "landing", "advised");
         ["tabindex", "aria-label"].forEach((name) => cell.removeAttribute(name));
      }
      // The mode's colour goes only where it is used, to spare the other cells.
      const kind = verdict ? "solved" : mode;
      this.marks.replaceChildren(...this.markTrail(trail), ...landings.map(
         (landing) => this.markLanding(landing, landing.move === advised)));
      for (const part of [this.marks, this.jim, pointers.layer,
         ...landings.map(({cell}) => this.cells[cell])]) {
         part.setAttribute("data-mode", kind);
      }
      const shown = verdict ? trail : trail.slice(-recentJumps - 1);
      this.lines.replaceChildren(...shown.slice(1).map((to, index) =>
         this.drawJump(shown[index], to,
            verdict ? 0.7 : 0.75 - 0.15 * (shown.length - 2 - index))));

      const [x, y] = this.centre(here);
      this.jim.style.transform = `translate(${x}px, ${y}px)`;
      this.jimNumber.textContent = verdict ? "★" : this.label(here);
      this.jimNumber.classList.toggle("long", this.jimNumber.textContent.length > 2);
      this.follow(here, landings.map(({cell}) => cell),
         landings.find(({move}) => move === advised)?.cell);
      if (hadFocus) {
         // Tab then leads to the first landing, and Enter alone does nothing.
         frame.focus();
      }
   }
}
