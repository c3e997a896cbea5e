// The step player's controls. A page needs only mountPlayer() and player.css.
// The scripts in this folder share one scope, and may be joined in any order.

/**
 * @typedef {object} PlayerState
 * @property {number} step How many steps have been taken.
 * @property {string} tab The algorithm that is shown alone, or "" for all.
 * @property {boolean} quiz Whether it asks what comes next.
 */

/** How long a right answer's reason stays before the steps play on. */
const QUIZ_PAUSE_MS = 1200;
/** A raster has hundreds of waves, so they play this many times as fast. */
const RASTER_SPEED = 20;

const PLAYER_MARKUP = `
<div class="player">
   <div class="bar top">
      <h1 class="title"></h1>
      <div class="tabs" role="group" aria-label="Searches"></div>
      <button data-does="quiz" title="Choose the vertex that is visited next (Q)">What comes next?</button>
      <button data-does="zoom" aria-pressed="false" title="Enlarge the picture and follow the search (Z)">Zoom</button>
   </div>
   <div class="body"><div class="searches"></div><p class="legend"></p></div>
   <div class="bar bottom">
      <div class="transport">
         <button data-does="first" aria-label="First step" title="First step (Home)"><svg viewBox="0 0 16 16"><path d="M2 2h2v12H2zM14 2v12L5 8z"/></svg></button>
         <button data-does="back" aria-label="Back a step" title="Back a step (←)"><svg viewBox="0 0 16 16"><path d="M10 1.5L3.5 8l6.5 6.5 1.7-1.7L6.9 8l4.8-4.8z"/></svg></button>
         <button data-does="play" title="Play or pause (Space)">Play</button>
         <button data-does="next" aria-label="Next step" title="Next step (→)"><svg viewBox="0 0 16 16"><path d="M6 1.5L12.5 8 6 14.5l-1.7-1.7L9.1 8 4.3 3.2z"/></svg></button>
         <button data-does="last" aria-label="Last step" title="Last step (End)"><svg viewBox="0 0 16 16"><path d="M12 2h2v12h-2zM2 2v12l9-6z"/></svg></button>
         <select class="speed" aria-label="Speed" title="Speed (+ and −)">
            <option value="2800">½×</option>
            <option value="1400" selected>1×</option>
            <option value="700">2×</option>
            <option value="280">5×</option>
            <option value="70">20×</option>
         </select>
      </div>
      <input class="slider" type="range" min="0" value="0" aria-label="Step">
      <output class="count" aria-live="off"></output>
      <p class="keys">← → step · Shift ← → vertex · Space play</p>
   </div>
</div>`;

/** @type {WeakMap<HTMLElement, Player>} */
const mountedPlayers = new WeakMap();

/**
 * Fills `host`, which needs a height of its own, with a player of `story`. Any
 * player that was there is removed.
 * @param {HTMLElement} host @param {Story} story
 * @param {Partial<PlayerState>} state Where to begin.
 * @param {(state: PlayerState) => void} onChange Hears of each later change.
 */
function mountPlayer(host, story, state = {}, onChange = () => {}) {
   mountedPlayers.get(host)?.remove();
   const player = new Player(host, story);
   player.set(state);
   player.onChange = onChange;
   mountedPlayers.set(host, player);
   return player;
}

class Player {
   /** @param {HTMLElement} host @param {Story} story */
   constructor(host, story) {
      host.classList.add("player-host");
      host.innerHTML = PLAYER_MARKUP;
      this.story = story;
      this.root = part(host, ".player");
      this.root.dataset.kind = story.kind;
      this.slider = /** @type {HTMLInputElement} */ (part(host, ".slider"));
      this.speed = /** @type {HTMLSelectElement} */ (part(host, ".speed"));
      this.panels = story.runs
         .map((run) => new Panel(part(host, ".searches"), story, run));
      /** @type {Panel[]} */
      this.shown = [];
      this.count = 0;
      /** The timer of the next step while playing, and otherwise 0. */
      this.timer = 0;
      /** @type {Quiz | null} */
      this.quiz = null;
      /** @type {(state: PlayerState) => void} */
      this.onChange = () => {};
      /** @type {Record<string, () => void>} By the button that does it. */
      this.actions = {
         first: () => this.goTo(0),
         back: () => this.goTo(this.count - 1),
         play: () => this.playOrPause(),
         next: () => this.goTo(this.count + 1),
         last: () => this.goTo(this.lastCount()),
         quiz: () => this.set({ quiz: !this.quiz }),
         zoom: () => this.toggleZoom(),
      };
      this.button("quiz").hidden = Boolean(story.raster);
      this.addTabs();
      this.choosePanels("");

      this.slider.addEventListener("input", () => this.goTo(Number(this.slider.value)));
      this.root.addEventListener("click", (event) => this.onClick(event));
      this.keyListener = this.onKey.bind(this);
      document.addEventListener("keydown", this.keyListener);
      this.observer = new ResizeObserver(
         () => this.shown.forEach((panel) => panel.countHidden()));
      this.observer.observe(this.root);
   }

   /** @returns {PlayerState} */
   get state() {
      const isAlone = this.shown.length < this.panels.length;
      return { step: this.count, quiz: this.quiz !== null,
         tab: isAlone ? this.shown[0].moment.run.algorithm : "" };
   }

   /** Such as "BFS from Oslo to Lisbon". */
   get title() {
      const names = this.shown.map((panel) => panel.moment.run.title);
      return `${names.join(", ")} ${this.story.ends}`;
   }

   /**
    * Changes what is given, and stops playing. A quiz is of one search, and
    * begins at its next question.
    * @param {Partial<PlayerState>} state
    */
   set({ step = this.count, tab = this.state.tab, quiz }) {
      const isToAsk = !this.story.raster &&
         (quiz ?? (this.quiz !== null && (tab !== "" || this.panels.length === 1)));
      this.choosePanels(isToAsk && !tab ? this.story.runs[0].algorithm : tab);
      const { moment } = this.shown[0];
      if (!isToAsk) {
         this.quiz = null;
      } else if (this.quiz?.moment !== moment) {
         this.quiz = new Quiz(moment);
         const next = this.quiz.nextQuestion(Math.max(0, Math.trunc(step) || 0));
         step = this.count = next < this.lastCount() ? next : this.quiz.nextQuestion(0);
      }
      this.goTo(step);
   }

   /** Stops it, and takes it out of the page. */
   remove() {
      clearTimeout(this.timer);
      document.removeEventListener("keydown", this.keyListener);
      this.observer.disconnect();
      this.root.remove();
   }

   /** @param {string} action */
   button(action) {
      return part(this.root, `[data-does="${action}"]`);
   }

   addTabs() {
      const { runs } = this.story;
      const tabs = runs.length > 1 ? [{ algorithm: "", title: "All" }, ...runs] : [];
      tabs.forEach(({ algorithm, title }, key) => {
         const button = document.createElement("button");
         Object.assign(button, { textContent: title, title: `Key ${key}` });
         Object.assign(button.dataset, { does: key, tab: algorithm });
         part(this.root, ".tabs").append(button);
         this.actions[key] = () => {
            if (algorithm !== this.state.tab) {
               this.set({ tab: algorithm });
            }
         };
      });
   }

   /** @param {string} tab */
   choosePanels(tab) {
      const alone = this.panels.find((panel) => panel.moment.run.algorithm === tab);
      this.shown = alone ? [alone] : this.panels;
      for (const panel of this.panels) {
         panel.root.hidden = !this.shown.includes(panel);
      }
      this.root.classList.toggle("several", this.shown.length > 1);
      for (const button of part(this.root, ".tabs").children) {
         button.setAttribute("aria-pressed",
            String(button.getAttribute("data-tab") === this.state.tab));
      }
      part(this.root, ".title").textContent = this.title;
      const algorithms = this.shown.map((panel) => panel.moment.run.algorithm);
      part(this.root, ".legend").replaceChildren(
         ...legendOf(this.story, algorithms).map(([sample, words]) => {
            const entry = document.createElement("span");
            if (sample) {
               entry.appendChild(document.createElement("i")).className = sample;
            }
            entry.append(words);
            return entry;
         }));
   }

   lastCount() {
      return Math.max(...this.shown.map((panel) => panel.moment.steps.length));
   }

   show() {
      for (const panel of this.shown) {
         panel.show(this.count, this.quiz);
      }
      this.slider.max = String(this.lastCount());
      this.slider.value = String(this.count);
      part(this.root, ".count").textContent =
         `Step ${this.count} of ${this.lastCount()}` +
         (this.quiz ? ` · ${this.quiz.score()}` : "");
      this.button("play").textContent = "Play";
      this.button("quiz").setAttribute("aria-pressed", String(this.quiz !== null));
      this.onChange(this.state);
   }

   pause() {
      clearTimeout(this.timer);
      this.timer = 0;
      this.button("play").textContent = "Play";
   }

   /** @param {number} wanted */
   goTo(wanted) {
      const count = Math.max(0, Math.min(Math.trunc(wanted) || 0, this.lastCount()));
      this.pause();
      this.quiz?.move(this.count, count);
      this.count = count;
      this.show();
   }

   /**
    * Plays until the end, or until there is a question.
    * @param {number} pause Before the first step, besides the usual time.
    */
   play(pause = 0) {
      if (this.count < this.lastCount() && !this.quiz?.asksAfter(this.count)) {
         this.timer = setTimeout(() => {
            this.goTo(this.count + 1);
            this.play();
         }, pause + Number(this.speed.value) / (this.story.raster ? RASTER_SPEED : 1));
         this.button("play").textContent = "Pause";
      }
   }

   playOrPause() {
      if (this.timer) {
         this.pause();
      } else {
         this.goTo(this.count < this.lastCount() ? this.count + 1
            : this.quiz?.nextQuestion(0) ?? 0);
         this.play();
      }
   }

   /**
    * Goes to where a search next turns to a new vertex.
    * @param {1 | -1} way
    */
   turn(way) {
      let at = this.count + way;
      while (at > 0 && at < this.lastCount() &&
         !this.shown.some((panel) => panel.moment.turnsAfter(at))) {
         at += way;
      }
      this.goTo(at);
   }

   toggleZoom() {
      this.button("zoom").setAttribute("aria-pressed",
         String(this.root.classList.toggle("zoomed")));
      this.shown.forEach((panel) => panel.show(this.count, this.quiz));
   }

   /** @param {1 | -1} way */
   changeSpeed(way) {
      const { speed } = this;
      speed.selectedIndex =
         Math.max(0, Math.min(speed.selectedIndex + way, speed.length - 1));
   }

   /**
    * Takes a vertex, or a list's entry, as the answer to the question.
    * @param {Element} target
    */
   guess(target) {
      const choice = target.closest("[data-vertex], [data-entry]");
      const vertex = Number(choice?.getAttribute("data-vertex") ??
         choice?.getAttribute("data-entry"));
      if (choice && this.quiz?.asksAfter(this.count) && vertex !== this.quiz.accepted) {
         this.count = this.quiz.answer(this.count, vertex);
         this.show();
         this.play(QUIZ_PAUSE_MS);
      }
   }

   /** @param {MouseEvent} event */
   onClick({ target, detail }) {
      const clicked = /** @type {Element} */ (target);
      const button = clicked.closest("button");
      if (button) {
         // After a click, Space should play, not press the button again.
         if (detail > 0) {
            button.blur();
         }
         this.actions[button.dataset.does ?? ""]();
      } else if (detail < 2) {
         // The second of two clicks would answer a question not yet read.
         this.guess(clicked);
      }
   }

   /** @param {KeyboardEvent} event */
   onKey(event) {
      const target = /** @type {Element} */ (event.target);
      const { actions } = this;
      /** @type {Record<string, () => void>} A presenter's remote sends Page keys. */
      const keys = {
         "Home": actions.first,
         "ArrowLeft": event.shiftKey ? () => this.turn(-1) : actions.back,
         "PageUp": actions.back,
         "ArrowRight": event.shiftKey ? () => this.turn(1) : actions.next,
         "PageDown": actions.next,
         "End": actions.last,
         "q": actions.quiz,
         "z": actions.zoom,
         "+": () => this.changeSpeed(1),
         "-": () => this.changeSpeed(-1),
         ...target.matches("button, select") ? {}
            : { " ": actions.play, "Enter": () => this.guess(target) },
      };
      const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
      const action = /^\d$/.test(key) ? actions[key] : keys[key];
      // Keys that are meant for another part of the page are left to it.
      const isOurs = this.root.offsetParent !== null &&
         (target === document.body || this.root.contains(target));
      if (action && isOurs && !event.ctrlKey && !event.metaKey && !event.altKey) {
         event.preventDefault();
         action();
      }
   }
}

/**
 * Makes a page of the player alone, whose address holds the step and the tab,
 * as in #12 or #12,dfs.
 * @param {Story} story
 */
function playWholePage(story) {
   const stateIn = (/** @type {string} */ address) => {
      const [step, tab = ""] = new URL(address).hash.slice(1).split(",");
      return { step: Number.parseInt(step, 10), tab };
   };
   let retry = 0;
   // Browsers refuse to change an address too often, so it may take more tries.
   const writeAddress = () => {
      const { step, tab } = player.state;
      const hash = `#${step}${tab && ","}${tab}`;
      clearTimeout(retry);
      document.title = player.title;
      try {
         history.replaceState(null, "", hash);
      } catch (error) {
         console.warn(error);
      }
      retry = location.hash === hash ? 0 : setTimeout(writeAddress, 1000);
   };
   const player =
      mountPlayer(part(document, "main"), story, stateIn(location.href), writeAddress);
   document.title = player.title;
   // A step may have been played, and written its own address, since the change.
   addEventListener("hashchange", (event) => player.set(stateIn(event.newURL)));
   document.body.setAttribute("aria-busy", "false");
}
