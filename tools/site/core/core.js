// Asks the page's C++, which runs in a worker so that the page never freezes.
// A page opened from disk can load no file, so assemble.py puts the module and
// the worker's script in the page itself.

import {unpack} from "../packing.js";

/** A request was dropped by Core.stop(). */
export class Interrupted extends Error {}

/** The worker failed, and what it kept in memory is gone. */
export class Crashed extends Error {}

/** @type {(id: string) => string} */
const inPage = (id) => document.getElementById(id)?.textContent ?? "";

/** @type {Promise<WebAssembly.Module> | undefined} Shared by all workers. */
let compiled;
let workerAddress = "";

async function compile() {
   try {
      return await WebAssembly.compile(await unpack(inPage("core-module")));
   } catch (error) {
      throw new Error("this browser cannot run the site; it needs WebAssembly, " +
         `and a browser from 2024 or later (${error})`);
   }
}

/** One worker, which starts when it is first asked and answers in order. */
export class Core {
   constructor() {
      /** @type {Promise<Worker> | null} */
      this.worker = null;
      /** @type {{resolve: (text: string) => void, reject: (e: Error) => void}[]} */
      this.waiting = [];
   }

   /**
    * Calls respond() of requests.hpp.
    * @param {string} name
    * @param {Record<string, string | number | Uint8Array>} [fields]
    * @returns {Promise<string>}
    */
   ask(name, fields = {}) {
      const started = this.start();
      const parts = [name, ...Object.entries(fields).flat()];
      return new Promise((resolve, reject) => {
         this.waiting.push({resolve, reject});
         started.then((worker) => worker.postMessage(parts), () => {});
      });
   }

   /** Gets ready for a request. */
   start() {
      this.worker ??= this.launch();
      return this.worker;
   }

   /** @param {Error} reason What each request that is waiting throws. */
   stop(reason = new Interrupted("It was interrupted.")) {
      this.worker?.then((worker) => worker.terminate(), () => {});
      this.worker = null;
      this.waiting.splice(0).forEach(({reject}) => reject(reason));
   }

   /** @returns {Promise<Worker>} */
   launch() {
      /** @param {Error} reason */
      const fail = (reason) => this.worker === launched && this.stop(reason);
      /** @type {Promise<Worker>} */
      const launched = (async () => {
         workerAddress ||= URL.createObjectURL(
            new Blob([inPage("core-worker")], {type: "text/javascript"}));
         const worker = new Worker(workerAddress);
         worker.onerror = () => fail(new Crashed("the page's worker failed"));
         worker.onmessage = ({data: {outcome, text}}) => {
            if (outcome === "crashed") {
               fail(new Crashed(`the page's worker failed (${text})`));
            } else if (this.worker === launched) {
               const request = this.waiting.shift();
               outcome === "answered"
                  ? request?.resolve(text) : request?.reject(new Error(text));
            }
         };
         compiled ??= compile();
         worker.postMessage(await compiled.catch((error) => {
            worker.terminate();
            throw error;
         }));
         return worker;
      })();
      launched.catch(fail);
      return launched;
   }
}
