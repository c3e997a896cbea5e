// The map: Graphviz's SVG of the town, marked with the state of play.

import {setAttributes} from "../../page/dom.js";

/**
 * @typedef {import("./types.js").Town} Town
 * @typedef {import("./types.js").State} State
 * @typedef {{road: number} | {home: number}} Subject
 * @typedef {Record<"target" | "line" | "time" | "turn", SVGElement>} RoadParts
 *
 * @typedef {object} Listener
 * @property {(road: number) => void} choose A road was clicked.
 * @property {(subject: Subject, at: DOMRect, hovering: boolean) => void} point
 * @property {() => void} leave Nothing is pointed at any more.
 */

/** The least and most pixels to a point that the map takes unasked. */
const smallestScale = 0.42;
const largestScale = 1.3;
/**
 * Below this, a map that fits much better on its side is turned, and its
 * numbers are enlarged.
 */
const comfortableScale = 0.8;
/** Pixels to a point for those numbers, as far as they have room to grow. */
const numberScale = 0.7;
const worthTurning = 1.2;
const largestZoom = 6;

/** @type {Record<string, [number, number] | undefined>} */
const arrows = {
   ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1],
};

/**
 * @param {string} text
 * @returns {SVGSVGElement}
 */
function parseSvg(text) {
   const parsed = new DOMParser().parseFromString(text, "image/svg+xml");
   parsed.querySelectorAll("title").forEach((title) => title.remove());
   return /** @type {SVGSVGElement} */ (parsed.querySelector("svg"));
}

/**
 * The map's size in points, before Graphviz shrank it to fit a page.
 * @param {SVGSVGElement} svg
 * @returns {{width: number, height: number}}
 */
function naturalSize(svg) {
   const {width, height} = svg.viewBox.baseVal;
   const scale = svg.querySelector("g")?.transform.baseVal[0].matrix.a ?? 1;
   return {width: width / scale, height: height / scale};
}

/** @type {(part: Element, text: string) => void} */
function setText(part, text) {
   const label = /** @type {Element} */ (part.querySelector("text"));
   if (label.textContent !== text) {
      label.textContent = text;
   }
}

/** @type {(part: Element) => [number, number]} */
function centre(part) {
   const box = part.getBoundingClientRect();
   return [box.x + box.width / 2, box.y + box.height / 2];
}

export class Board {
   /**
    * Shows the map in `frame`, in place of any other.
    * @param {HTMLElement} frame
    * @param {Town} town
    * @param {() => Promise<string>} fetchTurned
    * @param {Listener} listener
    * @returns {Promise<Board>}
    */
   static async load(frame, town, fetchTurned, listener) {
      let svg = parseSvg(town.board);
      const {width, height} = naturalSize(svg);
      const {clientWidth, clientHeight} = frame;
      const fit = Math.min(clientWidth / width, clientHeight / height);
      const turnedFit = Math.min(clientWidth / height, clientHeight / width);
      if (fit < comfortableScale && turnedFit > worthTurning * fit) {
         svg = parseSvg(await fetchTurned());
      }
      return new Board(frame, svg, town, listener);
   }

   /**
    * @param {HTMLElement} frame
    * @param {SVGSVGElement} svg
    * @param {Town} town
    * @param {Listener} listener
    */
   constructor(frame, svg, town, listener) {
      frame.replaceChildren(svg);
      this.frame = frame;
      this.svg = svg;
      this.town = town;
      this.listener = listener;
      this.zoom = 1;
      /**
       * What takes the focus, and the symbol that shows where each one is.
       * @type {Map<SVGElement, SVGElement>}
       */
      this.stops = new Map();
      /** @type {RoadParts[]} */
      this.roads = town.roads.map((_, road) => this.connectRoad(road));
      town.locations.forEach((place, location) => {
         const symbol = this.part("location", location);
         // A phone would give a tap on what takes no click to the nearest road.
         symbol.onclick = listener.leave;
         if (place.home) {
            setAttributes(symbol, {role: "img", "aria-label": place.name});
            this.connect(symbol, symbol, {home: location});
         }
      });
      /** @type {ResizeObserver} */
      const observer = new ResizeObserver(
         () => svg.isConnected ? this.fit() : observer.disconnect());
      observer.observe(frame, {box: "border-box"});
      this.fit();
      // A town that is many views across starts near its middle.
      frame.scrollTo(frame.scrollWidth / 2 - frame.clientWidth * 0.6,
         frame.scrollHeight / 2 - frame.clientHeight * 0.6);
   }

   /**
    * @param {string} kind
    * @param {number} index
    * @returns {SVGElement}
    */
   part(kind, index) {
      return /** @type {SVGElement} */ (this.svg.getElementById(kind + index));
   }

   /**
    * @param {number} road
    * @returns {RoadParts}
    */
   connectRoad(road) {
      const [target, line, time, turn] = ["target", "line", "time", "turn"]
         .map((kind) => this.part(kind, road));
      target.setAttribute("role", "button");
      // The labels take clicks too, as another road's target may lie under them.
      target.onclick = time.onclick = turn.onclick =
         () => this.listener.choose(road);
      target.addEventListener("keydown", (event) => {
         if (event.key === "Enter" || event.key === " ") {
            event.preventDefault();
            this.listener.choose(road);
         }
      });
      this.connect(target, time, {road});
      return {target, line, time, turn};
   }

   /**
    * Lets pointer and keyboard point at `stop`.
    * @param {SVGElement} stop
    * @param {SVGElement} symbol
    * @param {Subject} subject
    */
   connect(stop, symbol, subject) {
      const point = () => this.listener.point(subject,
         symbol.getBoundingClientRect(), hovering);
      let hovering = false;
      /** @param {PointerEvent} event */
      const hover = ({type, pointerType}) => {
         if (pointerType !== "touch") {
            hovering = type === "pointerenter";
            hovering ? point() : this.listener.leave();
         }
      };
      this.stops.set(stop, symbol);
      setAttributes(stop, {tabindex: 0, "aria-describedby": "tip"});
      stop.onpointerenter = symbol.onpointerenter = hover;
      stop.onpointerleave = symbol.onpointerleave = hover;
      if ("home" in subject) {
         stop.onclick = point;
      }
      stop.addEventListener("focus", point);
      stop.addEventListener("blur", this.listener.leave);
   }

   /**
    * Moves the focus to the nearest road or home in an arrow key's direction.
    * @param {string} key
    * @returns {boolean} Whether the key is an arrow.
    */
   step(key) {
      const direction = arrows[key];
      if (!direction) {
         return false;
      }
      const focused = /** @type {SVGElement} */ (document.activeElement);
      const [x, y] = centre(this.stops.get(focused) ?? this.frame);
      let nearest = null;
      let least = Infinity;
      for (const [stop, symbol] of this.stops) {
         const [toX, toY] = centre(symbol);
         const ahead = (toX - x) * direction[0] + (toY - y) * direction[1];
         const aside = (toX - x) * direction[1] + (toY - y) * direction[0];
         const cost = ahead + 2 * Math.abs(aside);
         if (ahead > 1 && cost < least) {
            [nearest, least] = [stop, cost];
         }
      }
      nearest?.focus();
      return true;
   }

   /** Sizes the map to its frame, times the zoom. */
   fit() {
      const {width, height} = naturalSize(this.svg);
      const room = this.frame.getBoundingClientRect();
      const whole = Math.min(room.width / width, room.height / height);
      const usual = Math.min(largestScale, Math.max(smallestScale, whole));
      const leastZoom = Math.min(1, whole / usual);
      this.zoom = Math.min(largestZoom, Math.max(leastZoom, this.zoom));
      const scale = usual * this.zoom;
      this.frame.classList.toggle("small", scale < comfortableScale);
      this.frame.style.setProperty("--growth",
         `${numberScale / Math.max(smallestScale, scale)}`);
      setAttributes(this.svg, {
         width: Math.floor(width * scale),
         height: Math.floor(height * scale),
      });
   }

   /**
    * Zooms about the middle of the view.
    * @param {number} factor
    */
   zoomBy(factor) {
      const [x, y] = centre(this.frame);
      const before = this.svg.getBoundingClientRect();
      this.zoom *= factor;
      this.fit();
      const after = this.svg.getBoundingClientRect();
      const growth = after.width / before.width;
      this.frame.scrollBy(after.x + (x - before.x) * growth - x,
         after.y + (y - before.y) * growth - y);
   }

   /**
    * @param {State} state
    * @param {{gains: boolean, advised: number[], plan: number[] | null}} view
    *    Gains in place of times; hinted roads; a plan in place of the game.
    */
   show(state, view) {
      const moves = view.plan ?? state.moves;
      const turns = new Map(moves.map((road, index) => [road, index + 1]));
      const gains = view.gains && !state.over;
      this.frame.classList.toggle("gains", gains);
      this.frame.classList.toggle("over", state.over);
      this.frame.classList.toggle("best", view.plan !== null);
      this.roads.forEach((parts, road) => {
         const turn = turns.get(road);
         const rank = view.advised.indexOf(road);
         const gain = state.gains[road];
         const {name, time} = this.town.roads[road];
         for (const {classList} of Object.values(parts)) {
            classList.toggle("improved", turn !== undefined);
            classList.toggle("latest", !view.plan && turn === moves.length);
            classList.toggle("advised", rank >= 0);
            classList.toggle("gainful", gains && !turn && gain > 0);
         }
         setText(parts.time, gains && !turn ? `+${gain}` : `${time}`);
         setText(parts.turn, turn ? `#${turn}` : hintLetter(rank));
         setAttributes(parts.target, {
            "aria-label": turn ? `${name}, improved` : `Improve ${name}`,
            "aria-disabled": turn !== undefined || state.over,
         });
      });
      this.mark("scoring", view.plan ? [] :
         state.homes.map((home) => this.part("location", home.location)));
   }

   /**
    * Lights `roads` and their ends. With a `home`, dims everything else.
    * @param {number[]} roads
    * @param {number} [home]
    * @returns {DOMRect[]} Where the lit parts are.
    */
   light(roads, home) {
      const locations = roads.flatMap((road) => this.town.roads[road].ends)
         .concat(home ?? []);
      const tracing = home !== undefined && roads.length > 0;
      this.frame.classList.toggle("tracing", tracing);
      const parts = [
         ...roads.flatMap((road) => Object.values(this.roads[road])),
         ...locations.map((location) => this.part("location", location)),
         ...locations.flatMap((location) => this.part("name", location) ?? []),
      ];
      this.mark("lit", parts);
      return parts.map((part) => part.getBoundingClientRect());
   }

   /** @param {number | null} road A road to scroll towards the middle. */
   reveal(road) {
      if (road !== null) {
         const [x, y] = centre(this.roads[road].time);
         const [middleX, middleY] = centre(this.frame);
         this.frame.scrollBy(x - middleX, y - middleY);
      }
   }

   /**
    * Gives `className` to `parts` and to nothing else.
    * @param {string} className
    * @param {Element[]} parts
    */
   mark(className, parts) {
      this.svg.querySelectorAll(`.${className}`)
         .forEach((part) => part.classList.remove(className));
      parts.forEach((part) => part.classList.add(className));
   }
}

/**
 * The letter that ties a hint to its road on the map.
 * @param {number} rank From 0.
 * @returns {string}
 */
export function hintLetter(rank) {
   return "ABC".charAt(rank);
}
