// What a link holds. It follows the "#", so no host ever sees it.
//
// Version 1 is "#v=1&NAME=VALUE&...", encoded as a form is. A long one is
// "#v=1&z=PACKED", where PACKED is those other fields after pack().

import {pack, unpack} from "./packing.js";

const version = 1;
const mostBytes = 250_000;
const mostCharacters = 64_000;
/** A link stays readable up to this length. */
const mostPlainCharacters = 400;
const tooLarge = "a link holds at most 250,000 bytes, in 64,000 characters";

/**
 * @param {Record<string, string>} fields None may be called "v" or "z".
 * @returns {Promise<string>} The address's part from "#" on.
 */
export async function writeLink(fields) {
   const plain = `${new URLSearchParams(fields)}`;
   const rest = plain.length <= mostPlainCharacters || plain.length > mostBytes
      ? plain : `z=${await pack(plain)}`;
   const hash = `#v=${version}&${rest}`;
   if (hash.length > mostCharacters) {
      throw new Error(tooLarge);
   }
   return hash;
}

/**
 * Throws, in words for the user, if the link cannot be read.
 * @param {string} hash
 * @returns {Promise<Record<string, string> | null>} Null if it is no link.
 */
export async function readLink(hash) {
   if (!hash.startsWith("#v=")) {
      return null;
   }
   if (hash.length > mostCharacters) {
      throw new Error(tooLarge);
   }
   const damaged = new Error("the link is damaged; perhaps only part was copied");
   const {v, z, ...fields} = Object.fromEntries(new URLSearchParams(hash.slice(1)));
   if (v !== `${version}`) {
      throw Number(v) > version
         ? new Error("the link is from a newer release of graphplay") : damaged;
   }
   if (z === undefined) {
      return fields;
   }
   const bytes = await unpack(z, mostBytes).catch((error) => {
      throw error instanceof RangeError ? new Error(tooLarge) : damaged;
   });
   return Object.fromEntries(new URLSearchParams(new TextDecoder().decode(bytes)));
}

/**
 * @param {string} address
 * @returns {Promise<boolean>} Whether the browser let it onto the clipboard.
 */
export async function copyLink(address) {
   try {
      await navigator.clipboard.writeText(address);
      return true;
   } catch {
      return false;
   }
}
