// What the page tells the player beside the board: status, toasts and cards.

import {button, byId, element, write} from "./dom.js";

/** @param {string} text */
export function showStatus(text) {
   write("status", text);
}

/**
 * Shows words beside the board until they are dismissed or replaced.
 * @param {"problem" | "unsaved" | "offer" | "link-problem"} id
 * @param {string} text
 * @param {{label: string, run: () => void}} [action]
 */
export function showToast(id, text, action) {
   hideToast(id);
   const toast = element("div", "toast", element("p", "", text));
   Object.assign(toast, {id}).setAttribute("role", "alert");
   if (action) {
      toast.append(button("action", action.label, () => {
         toast.remove();
         action.run();
      }));
   }
   const dismiss = button("dismiss", "×", () => toast.remove());
   dismiss.setAttribute("aria-label", "Dismiss");
   toast.append(dismiss);
   byId("toasts").append(toast);
}

/** @param {Parameters<typeof showToast>[0]} id */
export function hideToast(id) {
   document.getElementById(id)?.remove();
}

/** @type {Element | null} What had the focus when a card was opened. */
let opener = null;

/**
 * Brings one of the side's cards into view, in place of any other.
 * @param {string} id
 */
export function openCard(id) {
   if (!document.activeElement?.closest("aside")) {
      opener = document.activeElement;
   }
   document.querySelector(".raised")?.classList.remove("raised");
   const card = byId(id);
   card.hidden = false;
   card.classList.add("raised");
   card.toggleAttribute("open", true);
   card.scrollTo(0, 0);
}

/** @param {string} id A card whose first button takes the focus. */
export function focusCard(id) {
   byId(id).querySelector("button")?.focus();
}

/** Gives the focus back to where it came from, or else to the board. */
export function closeCards() {
   if (document.activeElement?.closest("aside")) {
      byId("board").focus();
      /** @type {HTMLElement | null} */ (opener)?.focus();
   }
   document.querySelector(".raised")?.classList.remove("raised");
}

/** @param {string} id */
export function toggleCard(id) {
   byId(id).matches(".raised:not([hidden])") ? closeCards() : openCard(id);
}

/** @param {string} id A card that has nothing to say any more. */
export function removeCard(id) {
   byId(id).hidden = true;
   byId(id).classList.remove("raised");
}
