// The end of the worker's script, after Emscripten's. The first message is the
// compiled module. Each later one is a request, and gets exactly one reply.

/** @type {Promise<CoreInstance> | undefined} */
let instance;

/** @type {(module: WebAssembly.Module) => Promise<CoreInstance>} */
function instantiate(module) {
   return new Promise((resolve, reject) => createCore({
      instantiateWasm: (imports, use) =>
         WebAssembly.instantiate(module, imports).then(use).catch(reject),
   }).then(resolve, reject));
}

/** @param {MessageEvent} message */
onmessage = async ({data}) => {
   if (!instance) {
      instance = instantiate(data);
      return;
   }
   try {
      const core = await instance;
      for (const part of data) {
         const bytes =
            part instanceof Uint8Array ? part : new TextEncoder().encode(part);
         const room = core._add_part(bytes.length); // It may replace HEAPU8.
         core.HEAPU8.set(bytes, room);
      }
      core._answer();
   } catch (error) {
      postMessage({outcome: "crashed", text: `${error}`});
   }
};
