// What only the site adds to a game's page: the way back, Open and Share.

import {post} from "../../../viz/page/api.js";
import {byId, write} from "../../../viz/page/dom.js";
import {menu} from "../../../viz/page/menu.js";
import {showStatus} from "../../../viz/page/notices.js";
import {copyLink, writeLink} from "../link.js";

/** @typedef {import("../../../viz/page/shell.js").Shell<any>} Shell */

const mostFileBytes = 2_000_000;

const homeLink = `
   <a id="home" href="index.html" title="graphplay: all games, and the lab"
      aria-label="graphplay's front page"><svg viewBox="0 0 20 20">
      <path d="M3 9.5 10 3l7 6.5M5 8v9h3.5v-5h3v5H15V8"/></svg></a>`;

const openButton = `
   <button id="open-file" title="A saved game, or a puzzle's file">Open a
      file…</button>
   <input id="chosen-file" type="file" hidden>`;

const shareDialog = `
   <dialog id="sharing" class="card" aria-labelledby="share-title">
      <h2 id="share-title"></h2>
      <p>This link opens the same puzzle, without your moves.
         <span id="link-note"></span></p>
      <input id="link" aria-label="Link" readonly>
      <div class="actions">
         <button id="copy-link" class="primary" autofocus>Copy link</button>
         <button id="close-sharing">Close</button>
      </div>
   </dialog>`;

/** @type {(id: string) => HTMLInputElement} */
const input = (id) => /** @type {HTMLInputElement} */ (byId(id));
const sharing = () => /** @type {HTMLDialogElement} */ (byId("sharing"));

/** @type {(file: File) => Promise<string>} */
async function textOf(file) {
   if (file.size > mostFileBytes) {
      throw new Error("it is over 2 MB, which no game for this page is.");
   }
   const bytes = await file.arrayBuffer();
   try {
      return new TextDecoder("utf-8", {fatal: true}).decode(bytes);
   } catch {
      throw new Error("it is not UTF-8 text. Save it as UTF-8.");
   }
}

/** @param {Shell} shell */
function openChosenFile(shell) {
   const file = input("chosen-file").files?.[0];
   if (file) {
      menu().close();
      shell.attempt(`Could not open ${file.name}`, async () => {
         const text = await textOf(file);
         showStatus("Setting up…");
         shell.act("open", () => ({text, name: file.name}));
      });
   }
   input("chosen-file").value = ""; // So that the same file can be chosen again.
}

/** @param {Shell} shell */
function share(shell) {
   shell.attempt("Could not make a link", async () => {
      await shell.queue;
      const {state} = shell;
      const {choice, text} = await post("link", state);
      const hash = await writeLink(choice ? {puzzle: choice} : {text});
      input("link").value = new URL(hash, location.href).href;
      write("share-title", `Share ${state.title}`);
      write("link-note", location.protocol === "file:"
         ? "The site was opened from disk, so it works only on this computer." : "");
      write("copy-link", "Copy link");
      if (!document.querySelector("dialog[open]")) {
         sharing().showModal();
      }
   });
}

async function copy() {
   input("link").select();
   write("copy-link",
      await copyLink(input("link").value) ? "Copied" : "Copy it from the box");
}

/** @param {Shell} shell */
export function addControls(shell) {
   /** @type {(target: Element | null, at: InsertPosition, html: string) => void} */
   const add = (target, at, html) => target?.insertAdjacentHTML(at, html);
   add(document.querySelector("header h1"), "afterbegin", homeLink);
   add(byId("keep-playing"), "beforebegin", openButton);
   add(document.body, "beforeend", shareDialog);
   // A phone's header has no room for another button.
   add(byId("downloads"), "beforebegin",
      `<button id="share" class="wide-only">Share</button>`);
   add(byId("download-game"), "beforebegin",
      `<button id="share-link" class="narrow-only">Link to this puzzle</button>`);
   /** @type {Element} */ (byId("downloads").firstElementChild).innerHTML =
      `<span class="wide-only">Download</span><span class="narrow-only">Share</span>`;

   byId("open-file").onclick = () => byId("chosen-file").click();
   byId("chosen-file").onchange = () => openChosenFile(shell);
   byId("share").onclick = byId("share-link").onclick = () => share(shell);
   byId("link").onfocus = () => input("link").select();
   byId("copy-link").onclick = copy;
   byId("close-sharing").onclick = () => sharing().close();
}
