// The map: the program's SVG of the town, marked with the state of play.

import {setAttributes} from "../../page/dom.js";
import {centreOf} from "../../page/viewport.js";
import {growAboutMiddles, grownBox, placeLabels} from "./labels.js";

/**
 * @typedef {import("./types.js").Town} Town
 * @typedef {import("./types.js").State} State
 * @typedef {{road: number} | {home: number}} RoadOrHome
 * @typedef {Record<"target" | "line" | "time" | "turn", SVGElement>} RoadParts
 *
 * @typedef {object} Listener
 * @property {(road: number) => void} choose A road was clicked.
 * @property {(subject: RoadOrHome, at: DOMRect, hovering: boolean) => void} point
 * @property {() => void} leave Nothing is pointed at any more.
 */

/** In pixels to a point. */
const scales = {least: 0.36, scrolling: 0.6, most: 1.3};
/**
 * Below this, a map that fits much better on its side is turned, and its
 * numbers are enlarged.
 */
const comfortableScale = 0.8;
/** Below this, there is no room for a turn's tag beside a travel time. */
const tagScale = 0.52;
/** The scale at which enlarged numbers are shown, as far as they have room. */
const numberScale = 0.7;
/** How much more than those numbers a tag grows, and the most that a name does. */
const extraTagGrowth = 1.2;
const mostNameGrowth = 1.6;
const worthTurning = 1.2;

/** @type {Record<string, [number, number] | undefined>} */
const arrows = {
   ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1],
};

/**
 * @param {string} text
 * @returns {SVGSVGElement}
 */
export function parseSvg(text) {
   const parsed = new DOMParser().parseFromString(text, "image/svg+xml");
   return /** @type {SVGSVGElement} */ (parsed.querySelector("svg"));
}

/**
 * @param {SVGSVGElement} map
 * @param {{width: number, height: number}} room
 * @returns {boolean}
 */
export function fitsBetterTurned(map, room) {
   const {width, height} = map.viewBox.baseVal;
   const fit = Math.min(room.width / width, room.height / height);
   const turnedFit = Math.min(room.width / height, room.height / width);
   return fit < comfortableScale && turnedFit > worthTurning * fit;
}

/** @type {(part: Element, text: string) => void} */
function setText(part, text) {
   const label = /** @type {Element} */ (part.querySelector("text"));
   if (label.textContent !== text) {
      label.textContent = text;
   }
}

export class Board {
   /**
    * Shows a copy of `map` in `viewport`, in place of any other.
    * @param {import("../../page/viewport.js").Viewport} viewport
    * @param {SVGSVGElement} map
    * @param {Town} town
    * @param {Listener} listener
    */
   constructor(viewport, map, town, listener) {
      this.viewport = viewport;
      this.frame = viewport.frame;
      this.map = map;
      this.svg = /** @type {SVGSVGElement} */ (map.cloneNode(true));
      this.town = town;
      this.listener = listener;
      /** How much the numbers are enlarged. */
      this.growth = 1;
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
      this.frame.replaceChildren(this.svg); // Only then can it be measured.
      growAboutMiddles([...this.svg.querySelectorAll(".time, .location")]);
      viewport.load({
         svg: this.svg,
         content: this.svg,
         border: 0,
         scales,
         rescale: (scale) => this.rescale(scale),
      });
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
      turn.parentNode?.append(turn); // So that nothing covers it.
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
    * @param {RoadOrHome} subject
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
      const [x, y] = centreOf(this.stops.get(focused) ?? this.frame);
      let nearest = null;
      let least = Infinity;
      for (const [stop, symbol] of this.stops) {
         const [toX, toY] = centreOf(symbol);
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

   /** @param {number} scale */
   rescale(scale) {
      const isSmall = scale < comfortableScale;
      this.growth = Math.max(1, numberScale / Math.max(scales.least, scale));
      this.frame.classList.toggle("small", isSmall);
      this.frame.classList.toggle("tiny", scale < tagScale);
      this.frame.style.setProperty("--growth", `${this.growth}`);
      this.placeLabels();
   }

   placeLabels() {
      const {frame, growth} = this;
      const times = this.roads.map(({time}) => grownBox(time, growth));
      const places = this.town.locations.map(
         (_, location) => grownBox(this.part("location", location), 1));
      const names = places.flatMap((anchor, location) => {
         const part = this.part("name", location);
         return part ? {part, anchor, growth: Math.min(growth, mostNameGrowth)} : [];
      });
      const shown =
         frame.matches(".tiny:not(.best)") ? ".advised" : ".advised, .improved";
      const tags = this.roads.flatMap(({turn: part}, road) => part.matches(shown) ? {
         part,
         anchor: times[road],
         growth: frame.matches(".small") ? extraTagGrowth * growth : 1,
         covers: frame.matches(".tiny.best"),
      } : []);
      placeLabels([...names, ...tags], [...times, ...places], this.extent());
   }

   /** @returns {DOMRect} The whole map, in the units of its parts. */
   extent() {
      const {width, height} = this.svg.viewBox.baseVal;
      const shift = this.svg.querySelector("g")?.transform.baseVal.consolidate();
      return new DOMRect(-(shift?.matrix.e ?? 0), -(shift?.matrix.f ?? 0), width,
         height);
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
      this.placeLabels();
      this.viewport.pointers.pointTo(view.advised.map((road, rank) => ({
         part: this.roads[road].time,
         label: hintLetter(rank),
         title: `Show ${this.town.roads[road].name}`,
         kind: "advice",
      })));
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

   /** @param {number[]} roads Scrolls to the first, and all others that fit. */
   reveal(roads) {
      this.viewport.reveal(roads.flatMap(
         (road) => [this.roads[road].time, this.roads[road].line]));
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
