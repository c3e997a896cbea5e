// Keeps clicks and keys from doing what the player did not see and mean.
//
// - What arrives under a finger, or takes the focus, after one press is not
//   pressed by a quick second one.
// - While a pop-up is open, the board takes no input.
// - A shortcut presses only a button that is on offer.

import {byId} from "./dom.js";

/** How near, in time and place, a second press is to count as a repeat. */
const repeats = {
   onStillPage: {milliseconds: 500, pixels: 24},
   onChangedPage: {milliseconds: 1000, pixels: 48},
};
const controls = "button, summary, select, [role=button]";
const popUps = "#downloads[open], [role=tooltip]:not([hidden], .passable)";

/**
 * @typedef {object} Press
 * @property {Element | null} control
 * @property {number} madeAt
 * @property {number} handledAt Later, if the page was busy.
 */

/** @type {(target: EventTarget | null) => Element | null} */
function controlOf(target) {
   return target instanceof Element ? target.closest(controls) ?? target : null;
}

/** @type {(event: Event) => Press} */
function pressOf({target, timeStamp: madeAt}) {
   return {control: controlOf(target), madeAt, handledAt: performance.now()};
}

/** @param {Event} event */
function drop(event) {
   event.preventDefault();
   event.stopImmediatePropagation();
}

/** Sees each click and key before the page does, and drops the stray ones. */
export class InputGuard {
   /** @param {() => void} closePopUps */
   constructor(closePopUps) {
      this.closePopUps = closePopUps;
      /** How many keys and pointers have gone down. */
      this.presses = 0;
      this.changedAt = 0;
      this.hadPopUp = false;
      /** @type {(Press & {x: number, y: number}) | null} */
      this.lastClick = null;
      /** @type {Press | null} The last key, if it was Enter or Space. */
      this.lastKey = null;
      const first = {capture: true};
      addEventListener("pointerdown", () => {
         this.presses += 1;
         // By the time of the click, the focus has moved and closed it.
         this.hadPopUp = document.querySelector(popUps) !== null;
      }, first);
      // A click that will be dropped does not take the focus either.
      addEventListener("mousedown",
         (event) => this.repeatsClick(event) && event.preventDefault(), first);
      addEventListener("click", (event) => this.checkClick(event), first);
      addEventListener("keydown", (event) => this.checkKey(event), first);
   }

   /** The player's time to notice a change starts when it is shown. */
   noteChange() {
      this.changedAt = performance.now();
   }

   /** @type {(last: Press, event: Event, milliseconds: number) => boolean} */
   follows(last, event, milliseconds) {
      const wait = Math.max(0, this.changedAt - last.handledAt);
      return controlOf(event.target) !== last.control &&
         event.timeStamp - last.madeAt < milliseconds + wait;
   }

   /** @param {MouseEvent} event */
   repeatsClick(event) {
      const last = this.lastClick;
      if (!last) {
         return false;
      }
      const {milliseconds, pixels} =
         controlOf(document.elementFromPoint(last.x, last.y)) === last.control
            ? repeats.onStillPage : repeats.onChangedPage;
      return Math.hypot(event.x - last.x, event.y - last.y) <= pixels &&
         this.follows(last, event, event.detail > 1 ? Infinity : milliseconds);
   }

   /** @param {MouseEvent} event */
   checkClick(event) {
      // A click made by a key or a script has no count.
      if (event.detail === 0) {
         return;
      }
      if (this.repeatsClick(event)) {
         drop(event);
         return;
      }
      const target = /** @type {Element} */ (event.target);
      this.lastClick = {...pressOf(event), x: event.x, y: event.y};
      // An image on the board only opens a pop-up of its own.
      if (this.hadPopUp && target.closest("#board") &&
          !target.closest("[role=img]")) {
         drop(event);
         this.closePopUps();
         this.lastClick.control = null; // So that a repeat is dropped too.
      }
   }

   /** @param {KeyboardEvent} event */
   checkKey(event) {
      this.presses += 1;
      if (event.key !== "Enter" && event.key !== " ") {
         this.lastKey = null;
      } else if (event.repeat || (this.lastKey && this.follows(this.lastKey,
         event, repeats.onChangedPage.milliseconds))) {
         drop(event);
      } else {
         this.lastKey = pressOf(event);
      }
   }
}

/** @param {string | undefined} id Of the button that a key stands for. */
export function pressShortcut(id) {
   if (id && !byId(id).closest("[hidden]")) {
      byId(id).click();
   }
}

/** @type {Record<string, number | undefined>} */
const listSteps = {ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1};

/**
 * Gives every key to an open menu or dialog, and the arrows to the card that
 * the player is in.
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key belongs there, and so not to the board.
 */
export function pressInList(event) {
   const step = listSteps[event.key];
   const focused = /** @type {HTMLElement} */ (document.activeElement);
   const menu = document.querySelector("dialog[open], #downloads[open]");
   const list = menu ?? focused.closest("aside .card, .toast");
   const items = [...list?.querySelectorAll("button") ?? []]
      .filter((item) => !item.disabled && item.offsetParent);
   if (!step || items.length === 0) {
      return menu !== null;
   }
   if (!focused.matches("select")) {
      const place = items.indexOf(/** @type {HTMLButtonElement} */ (focused));
      items[Math.max(0, Math.min(items.length - 1, place + step))].focus();
      event.preventDefault();
   }
   return true;
}
