// The lab: it keeps the choices, and has the controls, the picture, the player
// and the address follow them.

import {byId, element, write} from "../../../viz/page/dom.js";
import {Core, Interrupted} from "../core/core.js";
import {copyLink, readLink, writeLink} from "../link.js";
import {examples, only, unplaced, unwatched} from "./choices.js";
import {Picture} from "./picture.js";
import {paragraphOf, reworded} from "./remarks.js";
import {fits, markLine, mostCharacters, textBox, tooLong} from "./text.js";

/**
 * @typedef {import("./choices.js").Choices} Choices
 * @typedef {import("./choices.js").Drawing} Drawing
 */

/** A drawing that has taken this long is dropped when a newer one is wanted. */
const patienceMs = 700;
/** Safari refuses over 100 changes of the address in 30 seconds. */
const addressPauseMs = 350;
const noticeMs = 7000;
const mostUndos = 100;

/** @type {Drawing} */
const blank = {kind: "graph", faults: [], notes: [], answers: [],
   picture: '<svg viewBox="0 0 1 1"><g transform="translate(0,0)"/></svg>'};

/** @type {Choices} */
let choices = {};
/** @type {Choices[]} */
const undos = [];
// Slow work of one kind must not hold up another.
const drawer = new Core();
const editor = new Core();
const teller = new Core();
const picture = new Picture({remember, edit, choose});
/** @type {{remove(): void} | null} */
let player = null;

/** @type {(selector: string) => HTMLInputElement[]} */
const controls = (selector) => /** @type {HTMLInputElement[]} */ (
   [...document.querySelectorAll(selector)]);

/** @type {(error: unknown) => string} */
const wordsOf = (error) => error instanceof Error ? error.message : `${error}`;

let noticeTimer = 0;
/** @param {string} words */
function notify(words) {
   write("notice", reworded(words));
   clearTimeout(noticeTimer);
   noticeTimer = setTimeout(() => write("notice", ""), noticeMs);
}

let tasks = 0;
/**
 * Marks the page as busy during `task`, and reports its failure.
 * @param {() => Promise<unknown>} task
 */
async function run(task) {
   document.body.setAttribute("aria-busy", `${++tasks > 0}`);
   try {
      await task();
   } catch (error) {
      if (!(error instanceof Interrupted)) {
         notify(wordsOf(error));
      }
   }
   document.body.setAttribute("aria-busy", `${--tasks > 0}`);
}

// The address

let addressTimer = 0;

/** Choices that no link can hold leave an address without any. */
async function writeAddress() {
   clearTimeout(addressTimer);
   addressTimer = 0;
   let hash = "#";
   try {
      hash = await writeLink(choices);
   } finally {
      history.replaceState(null, "", hash);
   }
}

function writeAddressSoon() {
   addressTimer ||= setTimeout(() => writeAddress().catch(() => {}), addressPauseMs);
}

/** A link that cannot be read stays in the address until something is chosen. */
async function followAddress() {
   try {
      const linked = await readLink(location.hash);
      if (!fits(linked?.graph ?? "")) {
         throw new Error(tooLong);
      }
      if (linked) {
         return show(linked);
      }
   } catch (error) {
      notify(wordsOf(error));
   }
   show(Object.values(examples)[0]);
}

// The drawing

/** @param {Drawing} drawing */
function report(drawing) {
   const lineFault = drawing.faults.find(({line}) => line);
   /** @type {(id: string, remarks: import("./choices.js").Remark[]) => void} */
   const list = (id, remarks) => byId(id).replaceChildren(
      ...remarks.map((remark) => paragraphOf(remark, choose)));
   // Two searches may fail for one reason.
   const others = new Map(drawing.faults.map((fault) => [fault.words, fault]));
   others.delete(lineFault?.words ?? "");
   list("line-fault", lineFault ? [lineFault] : []);
   list("faults", [...others.values()]);
   list("notes", drawing.notes);
   markLine(lineFault?.line ?? 0);
   write("summary", drawing.summary ?? "");
   byId("answers").replaceChildren(...drawing.answers.flatMap(({title, words}) =>
      [element("dt", "", title), element("dd", "", words.trim().replace("\n", " · "))]));
   controls("#from")[0].placeholder = drawing.from ?? "";
   controls("#to")[0].placeholder = drawing.to ?? "none";
   byId("names").replaceChildren(
      ...(drawing.vertices ?? []).map(({name}) => new Option(name)));
   const kind = choices.format === "maze" ? "maze" : drawing.kind ?? "graph";
   for (const part of controls("[data-for]")) {
      part.hidden = !part.dataset.for?.includes(kind);
   }
   for (const button of controls("#go, #watch, #table, #play, #solve")) {
      button.disabled = !drawing.summary;
   }
   picture.show(drawing, Object.keys(choices).some((name) => name[0] === "@"));
}

let isDrawing = false;
let isDrawn = false;
let patienceTimer = 0;

/** Only the latest choices are drawn, however fast they come. */
async function draw() {
   isDrawn = false;
   if (isDrawing) {
      patienceTimer ||= setTimeout(() => drawer.stop(), patienceMs);
      return;
   }
   for (isDrawing = true; !isDrawn;) {
      isDrawn = true;
      try {
         report(choices.graph?.trim() ? JSON.parse(await drawer.ask("draw", choices)) : blank);
      } catch (error) {
         if (!(error instanceof Interrupted)) {
            report({faults: [{words: wordsOf(error)}], notes: [], answers: []});
         }
      }
      clearTimeout(patienceTimer);
      patienceTimer = 0;
   }
   isDrawing = false;
}

// The player

let stories = 0;

async function watch() {
   const wanted = ++stories;
   const isWatching = "step" in choices;
   byId("editing").hidden = isWatching;
   byId("watching").hidden = !isWatching;
   byId("edit").setAttribute("aria-pressed", `${!isWatching}`);
   byId("watch").setAttribute("aria-pressed", `${isWatching}`);
   player?.remove();
   player = null;
   if (teller.waiting.length > 0) {
      teller.stop();
   }
   if (!isWatching) {
      return;
   }
   write("watching", "Running the search…");
   try {
      const story = JSON.parse(await teller.ask("story", choices));
      /** @param {{step: number, tab: string, quiz: boolean}} state */
      const follow = ({step, tab, quiz}) => {
         choices = only({...choices, step: `${step}`, tab, quiz: quiz ? "1" : ""}, () => true);
         writeAddressSoon();
      };
      player = mountPlayer(byId("watching"), story,
         {step: Number(choices.step), tab: choices.tab ?? "", quiz: "quiz" in choices}, follow);
      // The player takes the keys that no control has.
      /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
   } catch (error) {
      if (wanted === stories) {
         replace(unwatched(choices));
      }
      throw error;
   }
}

// The choices

/** @param {Choices} next */
function show(next) {
   choices = only(next, () => true);
   for (const control of controls("#graph, [data-choice]")) {
      const value = choices[control.id] ?? "";
      if (control.value !== value) {
         control.value = value;
      }
   }
   for (const button of controls("[data-algo]")) {
      const isChosen = choices.algo?.split(",").includes(button.dataset.algo ?? "");
      button.setAttribute("aria-pressed", `${Boolean(isChosen)}`);
   }
   byId("solve").setAttribute("aria-pressed", `${"solve" in choices}`);
   controls("#undo")[0].disabled = undos.length === 0;
   run(draw);
   run(watch);
}

/** @param {Choices} next */
function replace(next) {
   show(next);
   writeAddressSoon();
}

/** @param {Choices} changes */
function choose(changes) {
   replace({...choices, ...changes});
}

function remember() {
   undos.push(unwatched(choices));
   undos.splice(0, undos.length - mostUndos);
}

/** @param {Choices} next */
function turnTo(next) {
   remember();
   textBox.scrollTop = 0;
   replace(next);
}

/** @type {Choices[]} The first is under way. */
const edits = [];

/** @param {Choices} wanted */
function edit(wanted) {
   const last = edits[edits.length - 1];
   if (edits.length > 1 && "cells" in wanted && last.edit === wanted.edit) {
      last.cells += `,${wanted.cells}`;
   } else if (edits.push(wanted) === 1) {
      run(applyEdits);
   }
}

async function applyEdits() {
   try {
      for (; edits.length > 0; edits.shift()) {
         const {graph} = choices;
         const changes = JSON.parse(await editor.ask("edit", {...choices, ...edits[0]}));
         for (const end of ["from", "to"]) {
            if (edits[0].edit === "remove" && choices[end] === edits[0].vertex) {
               changes[end] = "";
            }
         }
         // What was typed meanwhile is not overwritten.
         if (choices.graph === graph) {
            choose(changes);
         }
      }
   } finally {
      edits.length = 0;
   }
}

// The controls

/** The settings that were made since the text last changed. @type {Set<string>} */
const freshSettings = new Set();
let replacesAll = false;

textBox.addEventListener("beforeinput", ({inputType}) => {
   replacesAll = !inputType.startsWith("history") && textBox.value !== "" &&
      textBox.selectionEnd - textBox.selectionStart === textBox.value.length;
});
textBox.addEventListener("paste", (event) => {
   const {value, selectionStart, selectionEnd} = textBox;
   const pasted = event.clipboardData?.getData("text") ?? "";
   if (!fits(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd))) {
      event.preventDefault();
      notify(tooLong);
   }
});
textBox.addEventListener("input", () => {
   // A whole new text is not read with the old one's settings.
   if (replacesAll) {
      remember();
      choices = only(choices, (name) => name === "algo" || freshSettings.has(name));
   }
   replacesAll = false;
   freshSettings.clear();
   choose({graph: textBox.value});
});

for (const control of controls("[data-choice]")) {
   control.addEventListener("input", () => {
      if (control.closest(".settings")) {
         freshSettings.add(control.id);
      }
      choose({[control.id]: control.value});
   });
}
for (const button of controls("[data-tool]")) {
   button.onclick = () => picture.use(button.dataset.tool ?? "");
}
for (const button of controls("[data-algo]")) {
   button.onclick = () => choose({algo: controls("[data-algo]")
      .filter((other) => (other.getAttribute("aria-pressed") === "true") !== (other === button))
      .map((other) => other.dataset.algo).join()});
}
for (const button of controls("[data-practice]")) {
   button.onclick = () => run(async () => {
      const algo = button.dataset.practice ?? "";
      const [seed] = crypto.getRandomValues(new Uint32Array(1));
      byId("practice").removeAttribute("open");
      turnTo({graph: await editor.ask("deal", {algo, seed}), from: "A", algo, step: "0", quiz: "1"});
   });
}
addEventListener("click", ({target}) => {
   if (!byId("practice").contains(/** @type {Node} */ (target))) {
      byId("practice").removeAttribute("open");
   }
});

const [exampleList, fileInput] = controls("#examples, #file");
exampleList.append(...Object.keys(examples).map((title) => new Option(title)));
exampleList.onchange = () => {
   turnTo(examples[exampleList.value]);
   exampleList.value = "";
};

/** @param {File} file */
async function open(file) {
   if (file.size > 4 * mostCharacters) {
      throw new Error(tooLong);
   }
   const bytes = await file.arrayBuffer();
   let graph;
   try {
      graph = new TextDecoder("utf-8", {fatal: true}).decode(bytes);
   } catch {
      throw new Error("this file is not UTF-8 text; save it as UTF-8");
   }
   if (!fits(graph)) {
      throw new Error(tooLong);
   }
   turnTo({graph: graph.replace(/\r\n?/g, "\n"), name: file.name, algo: choices.algo});
}
fileInput.onchange = () => {
   const file = fileInput.files?.[0];
   fileInput.value = "";
   if (file) {
      run(() => open(file));
   }
};

async function saveTable() {
   const table = new Blob([await teller.ask("table", choices)], {type: "text/plain"});
   const href = URL.createObjectURL(table);
   Object.assign(element("a", ""), {href, download: "steps.txt"}).click();
   setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {Record<string, () => unknown>} By the button's id. */
const actions = {
   edit: () => replace(unwatched(choices)),
   watch: () => "step" in choices || choose({step: "0"}),
   go: () => choose({step: "0"}),
   open: () => fileInput.click(),
   undo: () => replace(undos.pop() ?? choices),
   tidy: () => turnTo(unplaced(choices)),
   solve: () => choose({solve: choices.solve ? "" : "1"}),
   table: saveTable,
   play: async () => {
      const link = await writeLink({text: choices.graph});
      await writeAddress();
      location.assign(`maze.html${link}`);
   },
   copy: async () => {
      await writeAddress();
      notify(await copyLink(location.href)
         ? "The link is copied." : "Copy the link from the address bar.");
   },
};
for (const [id, action] of Object.entries(actions)) {
   byId(id).onclick = () => run(async () => action());
}
byId("notice").onclick = () => write("notice", "");
addEventListener("hashchange", () => run(followAddress));

picture.use("draw");
drawer.start();
run(followAddress);
