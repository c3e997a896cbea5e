// The New game dialog: unfinished games, and puzzles with their best scores.

import {button, byId, element, write} from "./dom.js";

/** @returns {HTMLDialogElement} */
export function menu() {
   return /** @type {HTMLDialogElement} */ (byId("menu"));
}

/**
 * @param {import("./api.js").Choice} choice
 * @param {(name: string) => void} choose
 * @returns {HTMLElement}
 */
function choiceButton({name, title, detail, best, unbeatable}, choose) {
   const made = button("choice", "", () => choose(name));
   made.dataset.name = name;
   made.append(element("b", "", title), element("small", "", detail));
   if (best) {
      made.append(element("small", "record",
         `${unbeatable ? "★ " : ""}Your best: ${best}`));
   }
   return made;
}

/**
 * @param {import("./api.js").State} state
 * @param {import("./api.js").Choice[]} choices
 * @param {(name: string) => void} choose
 */
export function showMenu(state, choices, choose) {
   const groups = [...new Set(choices.map((choice) => choice.group))];
   byId("choices").replaceChildren(...groups.flatMap((group) => [
      element("h3", "", group),
      element("div", "tiles", ...choices
         .filter((choice) => choice.group === group)
         .map((choice) => choiceButton(choice, choose))),
   ]));
   byId("leaving").classList.toggle("danger", state.save_failure !== "");
   write("leaving", state.save_failure
      ? "This game could not be saved, and will be lost. To keep it, use " +
        "Download first."
      : state.saved && !state.over
         ? "This game stays saved, and will be listed here." : "");
   write("keep-playing", state.over ? "Close"
      : state.moves.length > 0 ? "Keep playing" : `Play ${state.title}`);
   if (!menu().open) {
      menu().showModal();
   }
}
