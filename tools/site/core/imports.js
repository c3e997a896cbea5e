// What the C++ calls in the browser. Emscripten copies each function alone into
// the worker's script. The numbers are addresses and sizes in the C++'s memory.

addToLibrary({
   /** @type {(succeeded: number, text: number, size: number) => void} */
   browser_reply: (succeeded, text, size) => {
      const decoder = new TextDecoder("utf-8", {ignoreBOM: true});
      postMessage({
         outcome: succeeded ? "answered" : "refused",
         text: decoder.decode(HEAPU8.subarray(text, text + size)),
      });
   },

   /** @type {(character: number) => number | undefined} */
   browser_lower_case: (character) =>
      String.fromCodePoint(character).toLowerCase().codePointAt(0),

   /**
    * Writes the text's NFC and returns its size, or 0 if it is not UTF-8.
    * @type {(text: number, size: number, to: number, room: number) => unknown}
    */
   browser_compose: (text, size, to, room) => {
      const decoder = new TextDecoder("utf-8", {fatal: true, ignoreBOM: true});
      try {
         return new TextEncoder().encodeInto(
            decoder.decode(HEAPU8.subarray(text, text + size)).normalize(),
            HEAPU8.subarray(to, to + room)).written;
      } catch {
         return 0;
      }
   },
});
