// The picture, and what a mouse or a finger does in it. It changes nothing
// itself: it asks for an edit or a choice, and is then given a new drawing.

import {byId, write} from "../../../viz/page/dom.js";

/**
 * @typedef {import("./choices.js").Choices} Choices
 * @typedef {import("./choices.js").Drawing} Drawing
 * @typedef {import("./choices.js").Vertex} Vertex
 * @typedef {{x: number, y: number}} Point
 *
 * @typedef {object} Press
 * @property {PointerEvent} down
 * @property {Point} last
 * @property {Vertex} [vertex]
 * @property {Point} grip From the pointer to that vertex's centre.
 * @property {boolean} hasMoved
 *
 * @typedef {object} Listener
 * @property {() => void} remember A stroke begins, which Undo takes back whole.
 * @property {(edit: Choices) => void} edit
 * @property {(changes: Choices) => void} choose
 */

/** In pixels: how far a click may slip, and how near to a vertex it must be. */
const slip = 6;
const reach = 22;
/** Round a graph, so that there is room to add to it. */
const margin = 30;
const greatestZoom = 1.5;

/** @type {Record<string, string>} */
const advice = {
   "graph draw": "Click a space to add a vertex, or two vertices to join them. Drag one to move it.",
   "graph erase": "Click a vertex or an edge to remove it.",
   "graph from": "Click the vertex to start from.",
   "graph to": "Click the goal, or click it again to have none.",
   "grid draw": "Click or drag to paint walls.",
   "grid erase": "Click or drag to remove walls.",
   "grid from": "Click the cell to start from.",
   "grid to": "Click the cell to go to.",
};

export class Picture {
   /** @param {Listener} listener */
   constructor(listener) {
      this.listener = listener;
      this.host = byId("picture");
      /** @type {Drawing} The last that was read. */
      this.drawing = {faults: [], notes: [], answers: []};
      this.isEditable = false;
      this.tool = "draw";
      /** @type {string | null} The vertex at which the next edge starts. */
      this.selected = null;
      /** @type {Press | null} */
      this.press = null;
      /** @type {DOMRect | null} The part of the scene that is shown. */
      this.view = null;
      this.host.onpointerdown = (event) => this.onDown(event);
      this.host.onpointermove = (event) => this.onMove(event);
      this.host.onpointerup = (event) => this.onUp(event);
      this.host.onpointercancel = () => this.press = null;
      new ResizeObserver(() => this.frame(false)).observe(this.host);
   }

   get svg() {
      return this.host.querySelector("svg");
   }

   get vertices() {
      return this.drawing.vertices ?? [];
   }

   /** @param {string} tool */
   use(tool) {
      this.tool = tool;
      for (const button of document.querySelectorAll("[data-tool]")) {
         button.setAttribute("aria-pressed", `${button.getAttribute("data-tool") === tool}`);
      }
      this.select(null);
   }

   /** @param {string | null} name */
   select(name) {
      const place = this.vertices.findIndex((vertex) => vertex.name === name);
      this.selected = place < 0 ? null : name;
      this.host.querySelector(".selected")?.classList.remove("selected");
      this.host.querySelector(`#v${place}`)?.classList.add("selected");
      write("advice", place >= 0 ? "Click the other end of the edge."
         : advice[`${this.drawing.kind} ${this.tool}`] ?? "");
   }

   /**
    * While the text cannot be read, the last picture stays, faded.
    * @param {Drawing} drawing
    * @param {boolean} isPlaced Whether the user has placed the vertices.
    */
   show(drawing, isPlaced) {
      this.isEditable = Boolean(drawing.picture) && drawing.kind !== "maze";
      this.host.classList.toggle("editable", this.isEditable);
      this.host.classList.toggle("stale", !drawing.kind);
      if (!drawing.kind) {
         return;
      }
      this.drawing = drawing;
      // The core has escaped the user's text.
      this.host.innerHTML = drawing.picture ?? "";
      for (const path of this.host.querySelectorAll("[id^=e] > path")) {
         const wide = /** @type {Element} */ (path.cloneNode());
         wide.classList.add("reach");
         path.after(wide);
      }
      // From here on the SVG's coordinates are the scene's.
      const {svg} = this;
      const scene = svg?.querySelector("g");
      if (svg && scene) {
         const {e, f} = scene.transform.baseVal.getItem(0).matrix;
         const {width, height} = svg.viewBox.baseVal;
         this.bounds = new DOMRect(-e, -f, width, height);
         scene.removeAttribute("transform");
         this.frame(isPlaced || !drawing.summary);
      }
      this.select(this.selected);
   }

   /** @param {boolean} mayStay Whether to keep a view that shows everything. */
   frame(mayStay) {
      const {bounds, view, host: {clientWidth, clientHeight}} = this;
      if (!bounds || clientWidth === 0) {
         return;
      }
      const stays = view && (this.press || (mayStay &&
         view.left <= bounds.left && bounds.right <= view.right &&
         view.top <= bounds.top && bounds.bottom <= view.bottom));
      const room = this.drawing.kind === "graph" ? 2 * margin : 0;
      const zoom = Math.min(this.vertices.length || room === 0 ? greatestZoom : 1,
         clientWidth / (bounds.width + room), clientHeight / (bounds.height + room));
      const [width, height] = [clientWidth / zoom, clientHeight / zoom];
      this.view = stays ? view : new DOMRect(bounds.x + (bounds.width - width) / 2,
         bounds.y + (bounds.height - height) / 2, width, height);
      this.svg?.setAttribute("viewBox",
         `${this.view.x} ${this.view.y} ${this.view.width} ${this.view.height}`);
   }

   /** @returns {Choices} Each vertex where it now is. */
   places() {
      return Object.fromEntries(this.vertices.map(({name, x, y}) => [`@${name}`, `${x},${y}`]));
   }

   /** @param {PointerEvent} event @returns {Point} */
   pointOf({clientX, clientY}) {
      return new DOMPoint(clientX, clientY).matrixTransform(this.svg?.getScreenCTM()?.inverse());
   }

   /**
    * The number of what is under the pointer, if its id starts with one of `letters`.
    * @param {PointerEvent} event @param {string} letters
    */
   numberAt({clientX, clientY}, letters) {
      const id = document.elementsFromPoint(clientX, clientY)
         .map((found) => found.closest("#picture g[id]")?.id ?? " ")
         .find((found) => letters.includes(found[0]));
      return id === undefined ? -1 : Number(id.slice(1));
   }

   /** @param {PointerEvent} event @returns {Vertex | undefined} */
   vertexAt(event) {
      const point = this.pointOf(event);
      const most = reach / (this.svg?.getScreenCTM()?.a ?? 1);
      /** @type {(vertex: Vertex) => number} */
      const distance = ({x, y}) => Math.hypot(x - point.x, y - point.y);
      return this.vertices[this.numberAt(event, "vn")] ?? this.vertices
         .filter((vertex) => distance(vertex) < most)
         .sort((one, other) => distance(one) - distance(other))[0];
   }

   /** @param {Point} point @returns {Point | null} */
   cellAt(point) {
      const {columns = 0, rows = 0, pitch = 1} = this.drawing;
      const [x, y] = [Math.floor(point.x / pitch), Math.floor(point.y / pitch)];
      return x >= 0 && y >= 0 && x < columns && y < rows ? {x, y} : null;
   }

   get paints() {
      return this.drawing.kind === "grid" && ["draw", "erase"].includes(this.tool);
   }

   /** Paints the cells along a line, apart from the search's ends.
    * @param {Point} start @param {Point} end */
   paint(start, end) {
      const {columns = 0, pitch = 1, from, to} = this.drawing;
      const steps = 1 + Math.ceil(2 * Math.hypot(end.x - start.x, end.y - start.y) / pitch);
      const cells = new Set();
      for (let step = 0; step <= steps; ++step) {
         const cell = this.cellAt({x: start.x + (end.x - start.x) * step / steps,
            y: start.y + (end.y - start.y) * step / steps});
         if (cell && ![from, to].includes(`${cell.x},${cell.y}`)) {
            cells.add(cell.y * columns + cell.x);
         }
      }
      this.listener.edit({edit: this.tool === "draw" ? "close" : "open", cells: [...cells].join()});
   }

   /** @param {PointerEvent} event */
   onDown(event) {
      if (!this.isEditable || !event.isPrimary || event.button !== 0) {
         return;
      }
      this.host.setPointerCapture(event.pointerId);
      const last = this.pointOf(event);
      const vertex = this.vertexAt(event);
      const grip = vertex ? {x: vertex.x - last.x, y: vertex.y - last.y} : last;
      this.press = {down: event, last, vertex, grip, hasMoved: false};
      if (this.paints) {
         this.listener.remember();
         this.paint(last, last);
      }
   }

   /** @param {PointerEvent} event */
   onMove(event) {
      const {press} = this;
      if (press?.down.pointerId !== event.pointerId) {
         return;
      }
      const point = this.pointOf(event);
      if (!press.hasMoved && Math.hypot(event.clientX - press.down.clientX,
         event.clientY - press.down.clientY) > slip) {
         press.hasMoved = true;
         if (press.vertex) {
            this.listener.remember();
            this.listener.choose(this.places());
         }
      }
      if (this.paints) {
         this.paint(press.last, point);
      } else if (press.vertex && press.hasMoved) {
         this.listener.choose({[`@${press.vertex.name}`]:
            `${Math.round(point.x + press.grip.x)},${Math.round(point.y + press.grip.y)}`});
      }
      press.last = point;
   }

   /** @param {PointerEvent} event */
   onUp(event) {
      const {press} = this;
      if (press?.down.pointerId !== event.pointerId) {
         return;
      }
      this.press = null;
      if (press.hasMoved) {
         this.frame(true);
      } else if (this.tool === "from" || this.tool === "to") {
         this.chooseEnd(press);
      } else if (!this.paints) {
         this.change(press);
      }
   }

   /** @param {Press} press */
   chooseEnd({vertex, last}) {
      const cell = this.cellAt(last);
      const name = cell ? `${cell.x},${cell.y}` : vertex?.name;
      if (name !== undefined) {
         const isUndone = this.tool === "to" && name === this.drawing.to;
         this.listener.choose({[this.tool]: isUndone ? "" : name});
      }
   }

   /** @param {Press} press */
   change({down, vertex, last}) {
      const {selected} = this;
      /** @param {Choices} edit */
      const ask = (edit) => {
         this.listener.remember();
         this.listener.choose(this.places());
         this.listener.edit(edit);
      };
      this.select(null);
      if (this.tool === "erase") {
         const edge = this.numberAt(down, "ew");
         if (vertex || edge >= 0) {
            ask(vertex ? {edit: "remove", vertex: vertex.name} : {edit: "cut", edge: `${edge}`});
         }
      } else if (selected === null && vertex) {
         this.select(vertex.name);
      } else if (selected === null) {
         ask({edit: "add", place: `${Math.round(last.x)},${Math.round(last.y)}`});
      } else if (vertex && vertex.name !== selected) {
         const length = /** @type {HTMLInputElement} */ (byId("length")).value.trim();
         ask({edit: "join", vertex: selected, other: vertex.name, length});
      }
   }
}
