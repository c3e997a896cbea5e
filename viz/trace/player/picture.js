// The story's picture, restyled for each moment of a search.

const SVG = "http://www.w3.org/2000/svg";
/** The largest label under a name, and in a board's cell. */
const LABEL_SIZES = { graph: 13, grid: 21, maze: 21 };
/** In sizes of the font. */
const DIGIT_WIDTH = 0.56;
const LINE_HEIGHT = 1.1;
/** So many points of the picture's own margin are of no use here. */
const SPARE_MARGIN = 16;
/** When zoomed, one point of the picture takes at least this many pixels. */
const ZOOMED_SCALE = 1.1;

/**
 * @param {ParentNode} parent @param {string} selector
 * @returns {HTMLElement}
 */
function part(parent, selector) {
   const element = parent.querySelector(selector);
   if (!element) {
      throw new Error(`the player has no ${selector}`);
   }
   return /** @type {HTMLElement} */ (element);
}

/**
 * @param {Element} parent @param {string} name
 * @param {Record<string, string | number>} attributes
 */
function addShape(parent, name, attributes = {}) {
   const shape = parent.appendChild(document.createElementNS(SVG, name));
   for (const [key, value] of Object.entries(attributes)) {
      shape.setAttribute(key, String(value));
   }
   return shape;
}

/** @param {Element} frame @param {Element} element */
function isInside(frame, element) {
   const outer = frame.getBoundingClientRect();
   const inner = element.getBoundingClientRect();
   return inner.left > outer.left - 1 && inner.right < outer.right + 1 &&
      inner.top > outer.top - 1 && inner.bottom < outer.bottom + 1;
}

/**
 * Scrolls `frame`, but not the page, if `element` is not inside it.
 * @param {Element} frame @param {Element} element
 */
function keepInView(frame, element) {
   if (!isInside(frame, element)) {
      const outer = frame.getBoundingClientRect();
      const inner = element.getBoundingClientRect();
      frame.scrollBy(
         (inner.left + inner.right - outer.left - outer.right) / 2,
         (inner.top + inner.bottom - outer.top - outer.bottom) / 2);
   }
}

/**
 * Shows the story's SVG, and returns the group that holds its shapes.
 * @param {HTMLElement} frame @param {Story} story
 */
function showSvg(frame, story) {
   const parsed = new DOMParser().parseFromString(story.picture, "image/svg+xml");
   const svg = /** @type {SVGSVGElement} */ (parsed.querySelector("svg"));
   const [width, height] = ["width", "height"]
      .map((side) => Number(svg.getAttribute(side)) - 2 * SPARE_MARGIN);
   svg.setAttribute("viewBox", `${SPARE_MARGIN} ${SPARE_MARGIN} ${width} ${height}`);
   frame.replaceChildren(svg);
   frame.style.setProperty("--shape", `${width} / ${height}`);
   frame.style.setProperty("--zoomed",
      `${width * (story.raster ? 2 : ZOOMED_SCALE)}px`);
   return part(svg, "g");
}

/** A picture in which each vertex is a shape with a label. */
class Picture {
   /** @param {HTMLElement} frame @param {Story} story */
   constructor(frame, story) {
      this.frame = frame;
      this.story = story;
      const shapes = showSvg(frame, story);
      // The ids would repeat, as each search has a copy of the picture.
      /** @type {Map<string, Element>} */
      const byId = new Map();
      for (const group of shapes.querySelectorAll("[id]")) {
         byId.set(group.id, group);
         group.removeAttribute("id");
      }
      this.vertices = story.vertices.map(({ name }, vertex) => {
         const group = /** @type {SVGElement} */ (byId.get(`v${vertex}`));
         group.append(...byId.get(`n${vertex}`)?.children ?? []);
         if (!group.querySelector("title")) {
            addShape(group, "title").textContent = name;
         }
         group.dataset.vertex = String(vertex);
         const value = addShape(group, "text", { class: "value" });
         return { group, value, label: "" };
      });
      /** @type {{line: Element, plate: Element, weight: string}[]} */
      this.edges = [];
      for (let line; (line = byId.get(`e${this.edges.length}`));) {
         const plate = /** @type {Element} */ (byId.get(`w${this.edges.length}`));
         this.edges.push({ line, plate, weight: plate.textContent ?? "" });
      }
      this.hops = addShape(shapes, "g");
   }

   /** @param {Moment} moment @param {Set<number>} wrong The wrong guesses. */
   show(moment, wrong) {
      this.vertices.forEach((shown, vertex) => {
         const classes =
            `vertex ${moment.role(vertex)}${wrong.has(vertex) ? " wrong" : ""}`;
         if (shown.group.getAttribute("class") !== classes) {
            shown.group.setAttribute("class", classes);
         }
         if (shown.label !== moment.label(vertex)) {
            shown.label = moment.label(vertex);
            this.writeLabel(shown.value, shown.label, vertex);
         }
      });
      if (this.story.kind === "graph") {
         this.showEdges(moment);
      } else {
         this.showHops(moment);
      }
      const touched = this.vertices[moment.step?.vertex ?? NONE];
      if (touched) {
         keepInView(this.frame, touched.group);
      }
   }

   /** @param {Element} text @param {string} label @param {number} vertex */
   writeLabel(text, label, vertex) {
      const [x, y, width, height] = this.story.vertices[vertex].box;
      const lines = label.split("\n");
      const size = Math.min(LABEL_SIZES[this.story.kind],
         height / lines.length / LINE_HEIGHT,
         ...lines.map((line) => width / line.length / DIGIT_WIDTH));
      text.replaceChildren();
      lines.forEach((line, index) => {
         const drop = 0.35 + LINE_HEIGHT * (index - (lines.length - 1) / 2);
         addShape(text, "tspan", { x, "y": y + drop * size, "font-size": size })
            .textContent = line;
      });
   }

   /** @param {Moment} moment */
   showEdges(moment) {
      /** @param {Iterable<number>} vertices */
      const edgesTo = (vertices) => new Set([...vertices].flatMap((vertex) => {
         const mark = moment.marks.get(vertex);
         return mark && mark.parent !== NONE ? [mark.edge] : [];
      }));
      const tree = edgesTo(moment.marks.keys());
      const route = edgesTo(moment.route);
      const active = moment.edge?.[1];
      const showsWeights = usesWeights(moment.run.algorithm);
      this.edges.forEach(({ line, plate, weight }, edge) => {
         const kind = moment.classes.get(edge) ?? "";
         const classes = [
            kind,
            tree.has(edge) ? "tree" : "",
            moment.route.length > 0 && !route.has(edge) ? "aside" : "",
            edge === active ? "active" : "",
            edge === active && this.endsAt(line, moment.current) ? "against" : "",
         ].join(" ");
         line.setAttribute("class", `edge ${classes}`);
         const label = showsWeights ? weight.trim() : kind.charAt(0).toUpperCase();
         plate.setAttribute("class", `plate ${classes}${label ? "" : " blank"}`);
         part(plate, "text").textContent = label;
      });
   }

   /**
    * Whether an edge is drawn towards one of its ends, and not from it.
    * @param {Element} line @param {number} vertex
    */
   endsAt(line, vertex) {
      const numbers = (part(line, "path").getAttribute("d") ?? "")
         .slice(1).split(/[C, ]/).map(Number);
      const [x, y] = this.story.vertices[vertex].box;
      return Math.hypot(numbers[6] - x, numbers[7] - y) <
         Math.hypot(numbers[0] - x, numbers[1] - y);
   }

   /**
    * All of a board's edges would hide it, so it shows those that the current
    * vertex has tried, and a grid's route. A maze's route crosses itself.
    * @param {Moment} moment
    */
   showHops(moment) {
      const { current } = moment;
      const route = this.story.kind === "grid" ? moment.route : [];
      const tried = moment.edgesFrom(current)
         .slice(0, moment.tried.get(current) ?? 0);
      this.hops.replaceChildren();
      route.slice(1).forEach((to, index) => this.addHop(route[index], to, "tree"));
      for (const edge of tried) {
         const [to, number] = edge;
         const mark = moment.marks.get(to);
         const kind = edge === moment.edge ? "active"
            : mark?.parent === current && mark.edge === number ? "tree"
            : moment.classes.get(number);
         if (kind) {
            this.addHop(current, to, kind);
         }
      }
   }

   /** @param {number} from @param {number} to @param {string} kind */
   addHop(from, to, kind) {
      const [startX, startY] = this.story.vertices[from].box;
      const [endX, endY] = this.story.vertices[to].box;
      const length = Math.hypot(endX - startX, endY - startY);
      const degrees = Math.atan2(endY - startY, endX - startX) * 180 / Math.PI;
      // It is drawn along the x axis, and keeps off the labels at its ends.
      const rim = Math.min(17, length / 4);
      const bend = length < 90 ? 0 : Math.min(40, length / 6);
      const tip = length - rim;
      const hop = addShape(this.hops, "g", {
         class: `edge hop ${kind}`,
         transform: `translate(${startX},${startY}) rotate(${degrees})`,
      });
      const rise = -bend / 5;
      addShape(hop, "path",
         { d: `M${rim},${rise}Q${length / 2},${-bend} ${tip - 8},${rise}` });
      const head = [[tip - 9, rise - 5], [tip, rise / 2], [tip - 9, rise + 5]];
      addShape(hop, "polygon", { points: head.join(" ") });
   }
}

/** A large grid, whose cells are only coloured. */
class RasterPicture {
   /**
    * @param {HTMLElement} frame @param {Story} story
    * @param {Raster} raster
    */
   constructor(frame, story, { columns, pitch, ends }) {
      this.frame = frame;
      this.columns = columns;
      const cells = addShape(showSvg(frame, story), "g",
         { class: "raster", transform: `scale(${pitch})` });
      this.fills = ["waiting", "finished"]
         .map((role) => addShape(cells, "path", { class: role }));
      this.route = addShape(cells, "polyline", { class: "trail" });
      ends.forEach((list, index) => list.forEach((cell) => {
         const [cx, cy] = this.centre(cell);
         addShape(cells, "circle", { cx, cy, r: Math.max(0.5, 9 / pitch),
            class: index === 0 ? "source" : "goal" });
      }));
      this.latest = addShape(cells, "circle", { r: 1, fill: "none" });
   }

   /** @param {number} cell */
   centre(cell) {
      return [cell % this.columns + 0.5, Math.floor(cell / this.columns) + 0.5];
   }

   /** @param {Moment} moment */
   show({ cells, route, step }) {
      const paths = this.fills.map(() => "");
      for (let first = 0, end = 1; first < cells.length; first = end++) {
         const rowEnd = first - first % this.columns + this.columns;
         while (end < rowEnd && cells[end] === cells[first]) {
            end += 1;
         }
         if (cells[first] !== NONE) {
            paths[cells[first]] += `M${first % this.columns},` +
               `${Math.floor(first / this.columns)}h${end - first}v1h${first - end}z`;
         }
      }
      this.fills.forEach((fill, list) => fill.setAttribute("d", paths[list]));
      this.route.setAttribute("points",
         route.map((cell) => this.centre(cell)).join(" "));
      if (step && step.vertex !== NONE) {
         const [x, y] = this.centre(step.vertex);
         this.latest.setAttribute("transform", `translate(${x},${y})`);
         keepInView(this.frame, this.latest);
      }
   }
}
