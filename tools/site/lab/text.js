// The graph's text, with its lines' numbers and a mark on the line at fault.

import {byId} from "../../../viz/page/dom.js";

const lineHeight = 22;
const padding = 6;
/** Past these, the browser takes seconds to lay the text out. */
const mostLines = 20_000;
export const mostCharacters = 1_100_000;
export const tooLong = "the lab takes at most 20,000 lines and 1,100,000 " +
   "characters; graph-search reads larger files";

export const textBox = /** @type {HTMLTextAreaElement} */ (byId("graph"));
let faultyLine = 0;

/** @type {(text: string) => number} */
const linesIn = (text) => text.split(/\r\n?|\n/).length;

/** @type {(text: string) => boolean} */
export const fits = (text) =>
   text.length <= mostCharacters && linesIn(text) <= mostLines;

/** Writes only the numbers that can be seen. */
function align() {
   const {scrollTop, clientHeight} = textBox;
   /** @type {(line: number) => number} */
   const topOf = (line) => padding + (line - 1) * lineHeight - scrollTop;
   const first = 1 + Math.max(0, Math.floor((scrollTop - padding) / lineHeight));
   const length = Math.min(linesIn(textBox.value) - first + 1,
      Math.ceil(clientHeight / lineHeight) + 1);
   const numbers = byId("line-numbers");
   numbers.textContent = Array.from({length}, (_, row) => first + row).join("\n");
   numbers.style.top = `${topOf(first)}px`;
   const top = topOf(faultyLine);
   byId("faulty-line").hidden = faultyLine === 0;
   byId("faulty-line").style.top = `${top}px`;
   byId("line-fault").style.setProperty("--top", `${byId("sheet").offsetTop - padding +
      Math.max(0, Math.min(top, clientHeight - lineHeight))}px`);
}

/** @param {number} line 0 for none. It is shown, unless the user is typing. */
export function markLine(line) {
   if (line > 0 && line !== faultyLine && document.activeElement !== textBox) {
      textBox.scrollTop = line * lineHeight - textBox.clientHeight / 2;
   }
   faultyLine = line;
   textBox.setAttribute("aria-invalid", `${line > 0}`);
   align();
}

textBox.addEventListener("scroll", align);
textBox.addEventListener("input", align);
new ResizeObserver(align).observe(textBox);
