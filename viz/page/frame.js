// The controls that both pages have.

import {byId} from "./dom.js";

const gameButtons = `
   <nav aria-label="Game">
      <button id="show-rules" class="narrow-only">Rules</button>
      <button id="new-game" aria-keyshortcuts="N"
              title="New game (N)">New game</button>
      <details id="downloads">
         <summary>Download</summary>
         <div>
            <button id="download-game">Saved game</button>
            <button id="download-png">Picture (PNG)</button>
            <button id="download-svg">Picture (SVG)</button>
         </div>
      </details>
   </nav>`;

const closeButton = `
   <button id="close-card" aria-label="Close" title="Close (Esc)">×</button>`;

const menu = `
   <dialog id="menu" class="card" aria-labelledby="menu-title">
      <h2 id="menu-title">New game</h2>
      <p id="leaving"></p>
      <div id="choices"></div>
      <div class="actions">
         <button id="keep-playing" class="primary" autofocus></button>
      </div>
   </dialog>`;

/** Adds them. What a page marks as "in-menu" goes under the list of games. */
export function addFrame() {
   document.querySelector("header")?.insertAdjacentHTML("beforeend", gameButtons);
   document.querySelector("aside")?.insertAdjacentHTML("beforeend", closeButton);
   byId("standing").insertAdjacentHTML("beforebegin", `<div id="toasts"></div>`);
   document.body.insertAdjacentHTML("beforeend", menu);
   byId("choices").after(...document.querySelectorAll(".in-menu"));
}
