// The New game dialog: unfinished games, and puzzles with their best scores.

import {button, byId, element, setAttributes, write} from "./dom.js";

/**
 * @typedef {import("./api.js").Choice} Choice
 * @typedef {Record<"choose" | "discard", (name: string) => void>} Listener
 */

/** @returns {HTMLDialogElement} */
export function menu() {
   return /** @type {HTMLDialogElement} */ (byId("menu"));
}

/** @type {(choice: Choice, listener: Listener) => HTMLElement} */
function choiceButton(choice, {choose}) {
   const {name, title, detail, left, under_way, best, unbeatable} = choice;
   const made = button("choice", "", () => choose(name));
   made.dataset.name = name;
   made.append(element("b", "", title), element("small", "", detail));
   if (left) {
      made.append(element("small", "date", new Date(1000 * left).toLocaleString([],
         {dateStyle: "medium", timeStyle: "short"})));
   }
   if (under_way) {
      made.append(element("small", "under-way", `Continue: ${under_way}`));
   }
   if (best) {
      made.append(element("small", "record",
         `${unbeatable ? "★ " : ""}Your best: ${best}`));
   }
   return made;
}

/** @type {(choice: Choice, listener: Listener) => HTMLElement} */
function tile(choice, listener) {
   const made = element("div", "tile", choiceButton(choice, listener));
   if (choice.left) {
      const discard = button("discard", "×", () => confirmDiscard(made, choice,
         () => listener.discard(choice.name)));
      setAttributes(discard,
         {title: "Discard this game", "aria-label": `Discard ${choice.title}`});
      made.append(discard);
   }
   return made;
}

/**
 * Turns a tile into a question, until it is answered.
 * @type {(place: HTMLElement, choice: Choice, discard: () => void) => void}
 */
function confirmDiscard(place, {title, detail}, discard) {
   const before = [...place.querySelectorAll("button")];
   const keep = button("", "Keep", () => {
      place.replaceChildren(...before);
      before[0].focus();
   });
   place.replaceChildren(element("div", "confirm",
      element("b", "", `Discard ${title}?`), element("small", "", detail),
      element("div", "actions", button("danger", "Discard", discard), keep)));
   keep.focus();
}

/**
 * @param {import("./api.js").State} state
 * @param {Choice[]} choices
 * @param {Listener} listener
 */
export function showMenu(state, choices, listener) {
   const groups = [...new Set(choices.map((choice) => choice.group))];
   byId("choices").replaceChildren(...groups.flatMap((group) => [
      element("h3", "", group),
      element("div", "tiles", ...choices
         .filter((choice) => choice.group === group)
         .map((choice) => tile(choice, listener))),
   ]));
   byId("leaving").classList.toggle("danger", state.save_failure !== "");
   write("leaving", state.save_failure
      ? "This game could not be saved, and will be lost. To keep it, " +
        "download it first."
      : state.saved && !state.over && state.moves.length > 0
         ? "This game stays saved, and will be listed here." : "");
   write("keep-playing", state.over ? "Close"
      : state.moves.length > 0 ? "Keep playing" : `Play ${state.title}`);
   if (!menu().open) {
      menu().showModal();
      menu().scrollTo(0, 0);
   }
}
