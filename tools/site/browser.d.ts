// What browsers have and TypeScript 4 does not know of.

interface Window {
   CompressionStream: new (format: string) => ReadableWritablePair<Uint8Array>;
   DecompressionStream: new (format: string) => ReadableWritablePair<Uint8Array>;
}
