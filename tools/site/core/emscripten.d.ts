// What Emscripten gives to imports.js and worker.js.

interface CoreInstance {
   HEAPU8: Uint8Array;
   _add_part(size: number): number;
   _answer(): void;
}
declare function createCore(options: {
   instantiateWasm(
      imports: WebAssembly.Imports,
      use: (instance: WebAssembly.Instance) => void): unknown;
}): Promise<CoreInstance>;
declare function addToLibrary(functions: Record<string, Function>): void;
declare const HEAPU8: Uint8Array;
