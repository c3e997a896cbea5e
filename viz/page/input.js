// Keeps clicks and keys from doing what the player did not mean.

const doubleClickMilliseconds = 500;
const doubleClickPixels = 24;
const controls = "button, summary, select, [role=button]";

/**
 * The first half of a double click may close a dialog, or move what is on the
 * page. The second half is dropped unless it falls on the same control.
 */
export function dropStrayClicks() {
   /** @type {{event: MouseEvent, control: Element} | null} */
   let last = null;
   addEventListener("click", (event) => {
      // A click made by a key or a script has no count.
      if (event.detail === 0 || !(event.target instanceof Element)) {
         return;
      }
      const control = event.target.closest(controls) ?? event.target;
      if (last && last.control !== control && isRepeat(last.event, event)) {
         event.preventDefault();
         event.stopImmediatePropagation();
         last.event = event;
      } else {
         last = {event, control};
      }
   }, {capture: true});
   // Nor does a key that is held down press whatever takes the focus next.
   addEventListener("keydown", (event) => {
      if (event.repeat && (event.key === "Enter" || event.key === " ")) {
         event.preventDefault();
         event.stopImmediatePropagation();
      }
   }, {capture: true});
}

/** @type {(first: MouseEvent, second: MouseEvent) => boolean} */
function isRepeat(first, second) {
   const apart =
      Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
   return apart <= doubleClickPixels && (second.detail > 1 ||
      second.timeStamp - first.timeStamp < doubleClickMilliseconds);
}

/** @type {Record<string, number | undefined>} */
const listSteps = {ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1};

/**
 * Keeps the arrows within the menu, dialog or card that the player is in.
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key belongs there, and so not to the board.
 */
export function stepInList(event) {
   const step = listSteps[event.key];
   const focused = /** @type {HTMLElement} */ (document.activeElement);
   const list = document.querySelector("dialog[open], #downloads[open]") ??
      focused.closest("aside .card, .toast");
   if (!step || !list) {
      return false;
   }
   const items = [...list.querySelectorAll("button")]
      .filter((item) => !item.disabled && item.offsetParent);
   if (items.length === 0) {
      return false;
   }
   if (!focused.matches("select")) {
      const place = items.indexOf(/** @type {HTMLButtonElement} */ (focused));
      items[Math.max(0, Math.min(items.length - 1, place + step))].focus();
      event.preventDefault();
   }
   return true;
}
