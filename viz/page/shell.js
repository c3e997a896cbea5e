// Ties a page to its program. A page holds no rule and no game: it sends what
// the player chose and shows the state that comes back.

import * as api from "./api.js";
import {byId, write} from "./dom.js";
import {addFrame} from "./frame.js";
import {InputGuard, pressInList, pressShortcut} from "./input.js";
import {menu, showMenu} from "./menu.js";
import * as notices from "./notices.js";
import {Viewport} from "./viewport.js";

const pollMilliseconds = 1000;

/**
 * What a game brings to the shell.
 * @template State
 * @typedef {object} Game
 * @property {string} name
 * @property {(ask: (question: string) => Promise<any>) => Promise<void>} load
 *    Sets up the board of another puzzle.
 * @property {(state: State, before: State | null) => void} show `before` is
 *    what was shown, if that was the same game.
 * @property {Record<string, () => void>} buttons What each does, by its id.
 * @property {Record<string, string>} shortcuts The button that a key presses.
 * @property {(event: KeyboardEvent) => boolean} pressKey Whether it was used.
 * @property {() => void} [closePopUp]
 */

/** @template {api.State} State */
export class Shell {
   /** @param {Game<State>} game */
   constructor(game) {
      this.game = game;
      /** @type {State | null} */
      this.state = null;
      this.queue = Promise.resolve();
      this.jobs = 0;
      /** Counts surprises. What was chosen before one is not sent after it. */
      this.surprises = 0;
      this.stopped = false;
      this.viewport = new Viewport();
      this.guard = new InputGuard(() => this.closePopUps());
      /** Tells other tabs of a change at once; polling catches other browsers. */
      this.otherTabs = new BroadcastChannel("graphplay");
   }

   start() {
      addFrame();
      api.front.start(this);
      this.listen();
      this.whileBusy(this.catchUp());
   }

   /**
    * Sends an action after those before it, so that quick clicks stay in order.
    * @param {api.Action} action
    * @param {(state: State) => api.Fields | null} [fields]
    *    Given the position by then; null sends nothing.
    * @param {() => void} [then] Runs once the change is shown.
    */
   act(action, fields = () => ({}), then = () => {}) {
      const surprises = this.surprises;
      this.whileBusy(this.enqueue(async () => {
         const state = surprises === this.surprises ? this.state : null;
         const chosen = state && fields(state);
         if (!chosen) {
            return;
         }
         const next = await api.post(action, state, chosen);
         if (next.version !== state.version) {
            await this.show(next, ["new", "open"].includes(action) ? null : state);
            this.otherTabs.postMessage(null);
            then();
         }
      }, true));
   }

   /**
    * Takes back the moves after the first `count`, if the game is still as shown.
    * @param {number} count
    * @param {() => void} [then]
    */
   rewind(count, then) {
      const shown = this.state;
      this.act("rewind", (state) => state === shown ? {count} : null, then);
   }

   /**
    * Asks about the position once the moves before are made. Play goes on
    * meanwhile, and then the answer is dropped.
    * @param {string} question
    * @param {string} subject Such as "the hint", for when it fails.
    * @param {(answer: any, mayFocus: boolean) => void} use It may take the
    *    focus only if the player has done nothing but wait.
    * @param {(text: string) => void} [tell] Shows how it is going.
    */
   ask(question, subject, use, tell = notices.showStatus) {
      const presses = this.guard.presses;
      this.whileBusy(this.queue.then(async () => {
         const asked = this.state;
         tell("Thinking…");
         try {
            const answer = asked && await api.post(question, asked);
            if (asked && this.state === asked) {
               use(answer, presses === this.guard.presses);
               this.guard.noteChange();
            }
         } catch (error) {
            if (this.state === asked) {
               tell(`Could not work out ${subject}.`);
               this.fail(error, `Could not work out ${subject}`,
                  () => this.ask(question, subject, use, tell));
            }
         }
      }));
   }

   /** @param {string} name Of a Choice. */
   choose(name) {
      // Only the dialog warns that a game which cannot be saved will be lost.
      if (this.state?.save_failure && !menu().open) {
         this.offerChoices();
         return;
      }
      menu().close();
      notices.showStatus("Setting up…");
      this.act("new", () => ({choice: name}));
   }

   offerChoices() {
      this.attempt("Could not list the games", async () => {
         await this.queue;
         this.showChoices(await api.fetchChoices());
      });
   }

   /** @param {api.Choice[]} choices */
   showChoices(choices) {
      if (this.state) {
         showMenu(this.state, choices, {
            choose: (name) => this.choose(name),
            discard: (name) => this.discard(name),
         });
         this.guard.noteChange();
      }
   }

   /** @param {string} name Of an unfinished game. */
   discard(name) {
      this.whileBusy(this.enqueue(async () => {
         const state = /** @type {State} */ (this.state);
         const choices = await api.post("discard", state, {choice: name})
            .catch((error) => {
               menu().close(); // It would cover the reason.
               throw error;
            });
         if (name === state.waiting?.name) {
            notices.hideToast("offer");
         }
         if (menu().open) {
            this.showChoices(choices);
         }
      }, true));
   }

   /**
    * Runs a job that changes nothing, and offers it again if it fails.
    * @param {string} failure
    * @param {() => Promise<void>} job
    */
   attempt(failure, job) {
      this.whileBusy(job().catch((error) =>
         this.fail(error, failure, () => this.attempt(failure, job))));
   }

   /** @param {Promise<unknown>} job */
   whileBusy(job) {
      this.jobs += 1;
      document.body.setAttribute("aria-busy", "true");
      job.finally(() => {
         this.jobs -= 1;
         document.body.setAttribute("aria-busy", `${this.jobs > 0}`);
      });
   }

   /**
    * @param {() => Promise<void>} task
    * @param {boolean} isAsked By the player, who is told each time it fails.
    * @returns {Promise<void>}
    */
   enqueue(task, isAsked) {
      this.queue = this.queue.then(task).catch((error) => {
         if (this.stopped && !isAsked) {
            return;
         }
         this.surprises += 1;
         if (byId("status").textContent?.endsWith("…")) {
            notices.showStatus("");
         }
         this.fail(error, "That could not be done");
      });
      return this.queue;
   }

   /**
    * @param {unknown} error
    * @param {string} failure
    * @param {() => void} [retry]
    */
   fail(error, failure, retry) {
      const reason = /** @type {Error} */ (error).message;
      const again = retry && {label: "Try again", run: retry};
      if (error instanceof api.StaleError) {
         this.whileBusy(this.catchUp().then(() => notices.showStatus(reason)));
      } else if (!(error instanceof api.StoppedError)) {
         notices.showToast("problem", `${failure}: ${reason}`, again);
      } else {
         this.stopped = true;
         notices.showToast("problem", this.state?.saved
            ? `${reason} This game is saved; start the program again to continue.`
            : reason, again);
      }
   }

   /** Shows what has happened elsewhere. */
   catchUp() {
      return this.enqueue(async () => {
         const next = await api.fetchState(this.state?.version ?? "");
         if (this.stopped) {
            this.stopped = false;
            notices.hideToast("problem");
         }
         if (next && this.state && next.run !== this.state.run) {
            location.reload();
         } else if (next) {
            this.surprises += 1;
            await this.show(next, null);
         }
      }, false);
   }

   /** @type {(state: State, before: State | null) => Promise<void>} */
   async show(state, before) {
      const shown = this.state;
      if (state.puzzle !== shown?.puzzle) {
         notices.closeCards();
         await this.game.load((question) => api.post(question, state));
      }
      if (!before || state.over) {
         this.surprises += 1;
      }
      this.state = state;
      document.title = `${state.title} · ${this.game.name}`;
      write("puzzle-name", state.title);
      write("record", state.record);
      byId("undo").toggleAttribute("disabled", state.moves.length === 0);
      byId("redo").toggleAttribute("disabled", !state.can_redo);
      document.body.classList.toggle("over", state.over);
      this.showToasts(state, shown);
      this.game.show(state, before);
      if (state.over) {
         notices.openCard("result");
      } else {
         notices.removeCard("result");
      }
      this.guard.noteChange();
      api.front.show(state);
      if (state.offers_choice && !shown) {
         this.offerChoices();
      }
   }

   /** @type {(state: State, shown: State | null) => void} */
   showToasts({save_failure: failure, waiting, offers_choice}, shown) {
      notices.hideToast("problem");
      notices.hideToast("offer");
      if (!failure) {
         notices.hideToast("unsaved");
      } else if (failure !== shown?.save_failure) {
         notices.showToast("unsaved",
            `This game could not be saved automatically: ${failure}`,
            {label: "Download", run: () => byId("download-game").click()});
      }
      if (waiting && !offers_choice) {
         notices.showToast("offer",
            `Unfinished: ${waiting.title}, ${waiting.detail}.`,
            {label: "Continue", run: () => this.choose(waiting.name)});
      }
   }

   listen() {
      /** @type {Record<string, () => void>} */
      const buttons = {
         undo: () => this.act("undo"),
         redo: () => this.act("redo"),
         "new-game": () => this.offerChoices(),
         "play-again": () => this.choose("again"),
         "keep-playing": () => menu().close(),
         "show-rules": () => notices.toggleCard("rules"),
         "show-result": () => notices.toggleCard("result"),
         "close-card": notices.closeCards,
         ...this.game.buttons,
      };
      for (const kind of ["game", "png", "svg"]) {
         buttons[`download-${kind}`] = () => this.attempt("Could not download",
            () => this.queue.then(() => api.download(kind)));
      }
      for (const [id, action] of Object.entries(buttons)) {
         byId(id).addEventListener("click", action);
      }
      document.addEventListener("keydown", (event) => this.pressKey(event));
      document.addEventListener("click", ({target}) => {
         if (target !== byId("downloads").firstElementChild) {
            byId("downloads").removeAttribute("open");
         }
      });
      const poll = () => this.jobs === 0 && !document.hidden && this.catchUp();
      this.otherTabs.onmessage = () => this.whileBusy(this.catchUp());
      document.addEventListener("visibilitychange", poll);
      setInterval(poll, pollMilliseconds);
   }

   closePopUps() {
      byId("downloads").removeAttribute("open");
      this.game.closePopUp?.();
   }

   /** @param {KeyboardEvent} event */
   pressKey(event) {
      const key = event.key.toLowerCase();
      /** @type {Record<string, string | undefined>} */
      const shortcuts = {
         u: "undo", r: "redo", h: "hint", n: "new-game", "?": "show-rules",
         "+": "zoom-in", "=": "zoom-in", "-": "zoom-out", ...this.game.shortcuts,
      };
      if (key === "escape" && !menu().open) {
         this.closePopUps();
         notices.closeCards();
      } else if (event.altKey || pressInList(event) || !this.state) {
         return;
      } else if (event.ctrlKey || event.metaKey) {
         if (key === "z") {
            pressShortcut(event.shiftKey ? "redo" : "undo");
         }
      } else if (this.game.pressKey(event) || this.viewport.pressKey(event.key)) {
         event.preventDefault();
      } else {
         pressShortcut(shortcuts[key]);
      }
   }
}
