// Bytes as short text: gzip, and then the base 64 that suits an address.

/** @type {(text: string) => Promise<string>} */
export async function pack(text) {
   const packed = await new Response(new Blob([text]).stream()
      .pipeThrough(new window.CompressionStream("gzip"))).arrayBuffer();
   const bytes = Array.from(new Uint8Array(packed), (b) => String.fromCharCode(b));
   return btoa(bytes.join(""))
      .replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Throws a RangeError once past `mostBytes`, and another Error for damage.
 * @param {string} text
 * @param {number} mostBytes
 * @returns {Promise<ArrayBuffer>}
 */
export async function unpack(text, mostBytes = Infinity) {
   const letters = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
   const packed = new Uint8Array(letters.length);
   for (let index = 0; index < letters.length; index += 1) {
      packed[index] = letters.charCodeAt(index);
   }
   const reader = new Response(packed).body
      ?.pipeThrough(new window.DecompressionStream("gzip")).getReader();
   const pieces = [];
   let size = 0;
   for (let piece; (piece = (await reader?.read())?.value);) {
      size += piece.length;
      if (size > mostBytes) {
         throw new RangeError(`It holds over ${mostBytes} bytes.`);
      }
      pieces.push(piece);
   }
   const bytes = new Uint8Array(size);
   pieces.reduce((at, piece) => (bytes.set(piece, at), at + piece.length), 0);
   return bytes.buffer;
}
