// The core's messages name graph-search's flags. Here each becomes a button that
// does the same with the lab's controls.

import {button, byId, element} from "../../../viz/page/dom.js";

/** @type {[RegExp, string][]} Remedies that the lab has in another form. */
const rewordings = [
   [/(use )?--trace alone prints/, "“Save steps” gives"],
   [/use --trace alone/, "use “Save steps”"],
   [/ or give --goal=R,C/, ""],
   [/with --goal=R,C/, "by writing it as G"],
   [/; draw it alone with --draw/, ""],
   [/ or another program that links graphplay::dot/, ""],
];

const flag = new RegExp("(leave out )?--(?:(directed|undirected)|" +
   "(format|weight|algo|columns)(?:(?:=|(?<=columns) (?=\\S*,\\S|'))" +
   "((?:'[^']*'|\\\\'|[^\\s;)'])*(?:'[^']*'|[^\\s,;)'])))?)", "g");

/** @type {Record<string, string>} */
const labels = {direction: "Direction", format: "Format", weight: "Weights",
   columns: "Columns", algo: "Search"};

/**
 * @param {RegExpMatchArray} match Of `flag`.
 * @param {(changes: import("./choices.js").Choices) => void} choose
 */
function remedy([, leaveOut, direction, other, written = ""], choose) {
   const name = direction ? "direction" : other;
   const value = direction ?? written.replace(/'([^']*)'|\\(')/g, "$1$2");
   if (leaveOut) {
      return button("", `reset ${labels[name]}`, () => choose({[name]: ""}));
   }
   const control = byId(name);
   const shown = control instanceof HTMLSelectElement
      ? [...control.options].find((option) => option.value === value)?.text
      : name === "algo" ? value.toUpperCase() : value;
   return button("", labels[name] + (value ? `: ${shown ?? value}` : ""), () =>
      value && !value.startsWith("FROM,TO") ? choose({[name]: value}) : control?.focus());
}

/** @type {(words: string) => string} */
export function reworded(words) {
   const text = rewordings.reduce((all, [from, to]) => all.replace(from, to), words);
   return text.replace(/^[a-z]/, (letter) => letter.toUpperCase());
}

/**
 * @param {import("./choices.js").Remark} remark
 * @param {(changes: import("./choices.js").Choices) => void} choose
 */
export function paragraphOf({words, line}, choose) {
   const text = reworded(line ? `line ${line}: ${words}` : words);
   const paragraph = element("p", "");
   let done = 0;
   for (const match of text.matchAll(flag)) {
      const before = text.slice(done, match.index).replace(/\badd $/, "choose ");
      paragraph.append(before, remedy(match, choose));
      done = (match.index ?? 0) + match[0].length;
   }
   paragraph.append(text.slice(done));
   return paragraph;
}
