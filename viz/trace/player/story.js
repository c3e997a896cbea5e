// The story that the program recorded. Nothing here searches, or works out what
// a step means: each step brings the change that it makes.

/** @typedef {"bfs" | "dfs" | "dijkstra" | "astar"} AlgorithmName */

/**
 * @typedef {object} Story
 * @property {"graph" | "grid" | "maze"} kind
 * @property {string} ends Such as "from Oslo to Lisbon".
 * @property {string} remark
 * @property {boolean} isDirected
 * @property {boolean} hasTarget
 * @property {number} vertexCount
 * @property {string} picture SVG, with the ids of viz/graph/picture.hpp.
 * @property {StoryVertex[]} vertices None on a raster.
 * @property {Raster} [raster]
 * @property {string[]} events
 * @property {Run[]} runs
 *
 * @typedef {object} Raster A large grid, whose cells are only coloured.
 * @property {number} columns
 * @property {number} rows
 * @property {number} pitch
 * @property {number[][]} ends The cells of its sources, and of its targets.
 *
 * @typedef {object} StoryVertex
 * @property {string} name
 * @property {string} blank Its label until it is seen.
 * @property {[x: number, y: number, width: number, height: number]} box
 *    The middle and the size of the room for its label.
 * @property {StoryEdge[]} edges In the order tried.
 *
 * @typedef {[to: number, number: number, weight: string, move: string]}
 *    StoryEdge
 *
 * @typedef {object} Run
 * @property {AlgorithmName} algorithm
 * @property {string} title
 * @property {[text: string, events: string[]][]} code
 * @property {number[]} route Vertices or, on a raster, cells.
 * @property {(PackedStep | Wave)[]} steps
 *
 * @typedef {[event: number, vertex: number, current: number, place: number,
 *    value: string, mark?: PackedMark]} PackedStep
 * @typedef {[label: string, place: number, parent: number, edge: number,
 *    g?: string, h?: string, key?: string]} PackedMark
 *
 * @typedef {object} Wave A step on a raster: all that happens up to some visit.
 * @property {string} event
 * @property {number} cell
 * @property {string} name
 * @property {string} value
 * @property {number} visits
 * @property {number} size Of the frontier.
 * @property {[name: string, key: string][]} front
 * @property {number[][]} gaps Between the cells that now wait, and between
 *    those that are now finished.
 */

/**
 * @typedef {object} Step
 * @property {string} event
 * @property {number} vertex For an edge, where it leads.
 * @property {number} current The vertex being visited after the step.
 * @property {number} place Of a tried edge among the current vertex's.
 * @property {string} value
 * @property {PackedMark} [mark] How the step leaves its vertex, if it differs.
 * @property {Wave} [wave]
 *
 * @typedef {object} Mark What is known of a vertex that has been seen.
 * @property {string} label
 * @property {boolean} waits
 * @property {number} parent
 * @property {number} edge The number of the edge from its parent.
 * @property {string} g Its distance.
 * @property {string} h A*'s estimate.
 * @property {string} key What the heap is ordered by.
 */

const NONE = -1;

/** One search as it stands after some of its steps. */
class Moment {
   /** @param {Story} story @param {Run} run */
   constructor(story, run) {
      this.story = story;
      this.run = run;
      /** @type {Step[]} */
      this.steps = run.steps.map((packed) => {
         if (!Array.isArray(packed)) {
            const { event, cell, value } = packed;
            return { event, vertex: cell, current: NONE, place: NONE, value,
               wave: packed };
         }
         const [event, vertex, current, place, value, mark] = packed;
         return { event: story.events[event], vertex, current, place, value, mark };
      });
      this.firstVisit = this.steps.findIndex((step) => step.event === "visit");
      this.count = 0;
      this.visits = 0;
      /** @type {number[]} Next first. */
      this.frontier = [];
      /** @type {Map<number, Mark>} By vertex, in the order seen. */
      this.marks = new Map();
      /** @type {Mark | undefined} The latest step's vertex, before that step. */
      this.before = undefined;
      /** @type {Map<number, string>} DFS's classes, by edge. */
      this.classes = new Map();
      /** @type {Map<number, number>} How many edges each vertex has tried. */
      this.tried = new Map();
      const { columns = 0, rows = 0 } = story.raster ?? {};
      /** By a raster's cell: its list in a wave's gaps, or NONE. */
      this.cells = new Int8Array(columns * rows).fill(NONE);
   }

   /** @returns {Step | undefined} The latest. */
   get step() {
      return this.steps[this.count - 1];
   }

   get current() {
      return this.step?.current ?? NONE;
   }

   get route() {
      return this.step?.event === "found" ? this.run.route : [];
   }

   /** @returns {StoryEdge | undefined} The one that the latest step tried. */
   get edge() {
      return this.edgesFrom(this.current)[this.step?.place ?? NONE];
   }

   /** @param {number} count How many steps are to have been taken. */
   goTo(count) {
      if (count < this.count) {
         this.count = this.visits = 0;
         this.frontier = [];
         this.cells.fill(NONE);
         [this.marks, this.classes, this.tried].forEach((map) => map.clear());
      }
      while (this.count < Math.min(count, this.steps.length)) {
         this.take(this.steps[this.count++]);
      }
   }

   /** @param {Step} step */
   take({ event, vertex, current, place, mark, wave }) {
      this.before = this.marks.get(vertex);
      this.visits = wave?.visits ?? this.visits + Number(event === "visit");
      wave?.gaps.forEach((gaps, list) => {
         let cell = 0;
         gaps.forEach((gap) => this.cells[cell += gap] = list);
      });
      if (place !== NONE) {
         this.tried.set(current, place + 1);
      }
      if (["back", "forward", "cross"].includes(event)) {
         this.classes.set(this.edgesFrom(current)[place][1], event);
      }
      if (mark) {
         const [label, turn, parent, edge, g = label, h = "", key = g] = mark;
         const waits = turn !== NONE;
         if (this.before?.waits) {
            this.frontier.splice(this.frontier.indexOf(vertex), 1);
         }
         if (waits) {
            this.frontier.splice(turn, 0, vertex);
         }
         this.marks.set(vertex, { label, waits, parent, edge, g, h, key });
      }
   }

   /**
    * Whether the step after `count` turns to a new vertex, which DFS does as it
    * follows the tree edge.
    * @param {number} count
    */
   turnsAfter(count) {
      const event = this.steps[count]?.event;
      return event === "tree" ||
         (event === "visit" && this.steps[count - 1]?.event !== "tree");
   }

   /** @param {number} vertex */
   name(vertex) {
      return this.story.vertices[vertex]?.name ?? "";
   }

   /** @param {number} vertex */
   edgesFrom(vertex) {
      return this.story.vertices[vertex]?.edges ?? [];
   }

   /** @param {number} vertex */
   role(vertex) {
      const mark = this.marks.get(vertex);
      return !mark ? "unseen"
         : this.route.includes(vertex) ? "route"
         : vertex === this.current ? "current"
         : mark.waits ? "waiting" : "finished";
   }

   /**
    * What is written at a vertex.
    * @param {number} vertex
    */
   label(vertex) {
      const isTimed = this.run.algorithm === "dfs" && this.story.kind === "graph";
      return this.marks.get(vertex)?.label ??
         (isTimed ? "" : this.story.vertices[vertex].blank);
   }
}
