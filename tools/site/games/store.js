// A game's autosaves and best scores, in the browser's localStorage.
//
// In version 1, "graphplay/version" is "1", and "graphplay/GAME/NAME" holds the
// time of its last change in microseconds, a newline, and the text that the
// program would keep in the file NAME.

const version = 1;
const versionKey = "graphplay/version";

/**
 * A text as it now is. One that was removed has only its name.
 * @typedef {{name: string, changed?: number | string, text?: string}} Change
 */

class NewerStoreError extends Error {}

/** @type {(error: unknown) => string} */
function reasonFor(error) {
   if (error instanceof NewerStoreError) {
      return "this browser holds games from a newer release of the site.";
   }
   return /** @type {Error} */ (error).name === "QuotaExceededError"
      ? "the browser has no room left for this site's games."
      : "the browser does not let this site store anything.";
}

function checkVersion() {
   if (![null, `${version}`].includes(localStorage.getItem(versionKey))) {
      throw new NewerStoreError();
   }
}

export class Store {
   /** @param {string} game */
   constructor(game) {
      this.prefix = `graphplay/${game}/`;
      /** @type {Map<string, string>} By name, as last read or written here. */
      this.known = new Map();
      /** @type {Map<string, Change>} What the browser has refused so far. */
      this.unwritten = new Map();
      /** Why the store cannot be read, and why it cannot be written. */
      this.failures = {reading: "", writing: ""};
   }

   /** Why something is not stored; empty if all is. */
   get failure() {
      return this.failures.reading || this.failures.writing;
   }

   /**
    * Compares everything, since a tab that sleeps misses "storage" events.
    * @returns {Change[]} What others have changed since the last call.
    */
   readChanges() {
      /** @type {Map<string, string>} */
      const stored = new Map();
      try {
         checkVersion();
         for (const key of Object.keys(localStorage)) {
            const value = key.startsWith(this.prefix) && localStorage.getItem(key);
            if (value) {
               stored.set(key.slice(this.prefix.length), value);
            }
         }
         this.failures.reading = "";
      } catch (error) {
         this.failures.reading = reasonFor(error);
         return [];
      }
      const names = [...new Set([...this.known.keys(), ...stored.keys()])]
         .filter((name) => stored.get(name) !== this.known.get(name));
      this.known = stored;
      return names.map((name) => {
         this.unwritten.delete(name);
         const value = stored.get(name);
         const end = value?.indexOf("\n") ?? 0;
         return value
            ? {name, changed: value.slice(0, end), text: value.slice(end + 1)}
            : {name};
      });
   }

   /** @param {Change[]} changes Those refused earlier are tried again too. */
   write(changes) {
      changes.forEach((change) => this.unwritten.set(change.name, change));
      this.failures.writing = "";
      // Removals come first, since they make room.
      const inOrder = [...this.unwritten.values()]
         .sort((one, other) => Number("text" in one) - Number("text" in other));
      // What could not be read must not be overwritten.
      for (const change of this.failures.reading ? [] : inOrder) {
         try {
            this.writeOne(change);
            this.unwritten.delete(change.name);
         } catch (error) {
            this.failures.writing = reasonFor(error);
         }
      }
   }

   /** @param {Change} change */
   writeOne({name, changed, text}) {
      checkVersion();
      if (text === undefined) {
         localStorage.removeItem(this.prefix + name);
         this.known.delete(name);
      } else {
         const value = `${changed}\n${text}`;
         localStorage.setItem(versionKey, `${version}`);
         localStorage.setItem(this.prefix + name, value);
         this.known.set(name, value);
      }
   }
}
