// Stands where the program does under --web: it answers the page's requests.
// One worker holds the game. A second answers questions about a copy of it, so
// that a move never waits behind a hint.

import {Core, Crashed} from "../core/core.js";
import {Store} from "./store.js";

/**
 * @typedef {Record<string, string | number>} Fields
 * @typedef {{status: number, body: string, file_name: string}} Reply
 */

const ok = 200;
const questions = ["hint", "check", "best", "review", "link"];
const givesState = /^api\/(state|play|undo|redo|rewind|new|open)$/;

/** By the player's own calendar. */
function today() {
   const now = new Date();
   const local = now.getTime() - now.getTimezoneOffset() * 60_000;
   return new Date(local).toISOString().split("T")[0];
}

export class Game {
   /**
    * @param {string} name Under which it is stored.
    * @param {(start: (link: Fields) => Promise<unknown>) => Promise<unknown>} begin
    *    Calls `start` with the puzzle to open, or with {} for the latest game.
    */
   constructor(name, begin) {
      this.name = name;
      this.begin = begin;
      this.store = new Store(name);
      this.keeper = new Core();
      this.thinker = new Core();
      this.isStarted = false;
      /** @type {Promise<unknown>} */
      this.queue = Promise.resolve();
      /** The store's failure in the latest state that the page was given. */
      this.toldFailure = "";
      /** @type {Map<string, Promise<string>>} The answers for one version. */
      this.answers = new Map();
      this.answeredVersion = "";
   }

   /** @type {(method: string, path: string, fields?: Fields) => Promise<Reply>} */
   respond(method, path, fields = {}) {
      const question = questions.find((name) => path === `api/${name}`);
      return question
         ? this.answer(question, `${fields.version}`)
         : this.inTurn(() => this.exchange(method, path, fields));
   }

   /** @type {(job: () => Promise<Reply>) => Promise<Reply>} */
   inTurn(job) {
      const reply = this.queue.then(job);
      this.queue = reply.catch((error) => {
         if (error instanceof Crashed) {
            this.store = new Store(this.name);
            this.isStarted = false;
         }
      });
      return reply;
   }

   async catchUpWithStore() {
      await Promise.all(this.store.readChanges().map((change) =>
         this.keeper.ask("text" in change ? "stored" : "removed", change)));
   }

   /**
    * What a request changes is stored before the page is told of it.
    * @type {(method: string, path: string, fields: Fields) => Promise<Reply>}
    */
   async exchange(method, path, fields) {
      if (!this.isStarted) {
         await this.begin(async (link) => {
            await this.catchUpWithStore();
            await this.keeper.ask("start", {...link, today: today()}).catch(
               (error) => {
                  this.store.known.clear();
                  throw error;
               });
         });
         this.isStarted = true;
      }
      await this.catchUpWithStore();
      this.store.write([]);
      const isNews = this.store.failure !== this.toldFailure;
      const reply = JSON.parse(await this.keeper.ask(method,
         {...fields, ...isNews ? {known: ""} : {}, path, today: today()}));
      this.store.write(reply.changes);
      if (reply.status === ok && reply.body && givesState.test(path)) {
         this.toldFailure = this.store.failure;
         if (this.toldFailure) {
            reply.body = JSON.stringify({...JSON.parse(reply.body),
               saved: false, save_failure: this.toldFailure});
         }
      }
      return reply;
   }

   /** @type {(question: string, version: string) => Promise<Reply>} */
   async answer(question, version) {
      const game = await this.inTurn(
         () => this.exchange("POST", "api/saved", {version}));
      if (game.status !== ok) {
         return game;
      }
      if (version !== this.answeredVersion) {
         this.answeredVersion = version;
         this.answers = new Map();
         if (this.thinker.waiting.length > 0) {
            this.thinker.stop(); // Nobody will see those answers.
         }
      }
      const {answers} = this;
      const answer = answers.get(question) ??
         this.thinker.ask("question", {question, game: game.body, today: today()});
      answers.set(question, answer);
      answer.catch(() => answers.delete(question));
      return {status: ok, body: await answer, file_name: ""};
   }
}
