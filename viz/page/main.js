// Ties the controls to the program. The page holds no rule and no game: it
// sends what the player chose and shows the state that comes back.

import * as api from "./api.js";
import {Board} from "./board.js";
import {byId} from "./dom.js";
import * as panels from "./panels.js";

const pollMilliseconds = 1000;
const zoomStep = 1.4;

/** @type {Record<string, string | undefined>} The button that a key presses. */
const shortcuts = {
   u: "undo", r: "redo", h: "hint", g: "gains",
   "+": "zoom-in", "=": "zoom-in", "-": "zoom-out",
};

/** Tells other tabs of a change at once; polling catches other browsers. */
const otherTabs = new BroadcastChannel("inroads");

/** @type {api.Town} */
let town;
/** @type {api.State} */
let state;
/** @type {Board} */
let board;
/** @type {api.Comparison | null} */
let comparison = null;
/** @type {Parameters<Board["show"]>[1]} */
const view = {gains: false, advised: [], plan: null};

let queue = Promise.resolve();
let waiting = 0;

/**
 * Runs `task` after those before it, so that quick clicks arrive in order.
 * @param {() => Promise<void>} task
 */
function enqueue(task) {
   waiting += 1;
   document.body.setAttribute("aria-busy", "true");
   queue = queue.then(task).catch(report).then(() => {
      waiting -= 1;
      document.body.setAttribute("aria-busy", `${waiting > 0}`);
   });
}

/** @param {Error} error */
async function report(error) {
   if (error instanceof api.StaleError) {
      await refresh().catch(report);
      panels.showStatus(error.message);
   } else {
      panels.showProblem(error.message);
   }
}

function showBoard() {
   board.show(state, view);
   byId("gains").setAttribute("aria-pressed", `${view.gains}`);
   byId("show-best").setAttribute("aria-pressed", `${view.plan !== null}`);
   byId("numbers").textContent = view.gains && !state.over
      ? "+ numbers are points gained a turn" : "Numbers are travel times";
}

/** @param {api.State} next */
function show(next) {
   if (state && state.run !== next.run) {
      location.reload();
      return;
   }
   if (!state || (state.played === 0) !== (next.played === 0)) {
      byId("rules").toggleAttribute("open", next.played === 0);
   }
   state = next;
   comparison = null;
   Object.assign(view, {advised: [], plan: null});
   leave();
   showBoard();
   panels.showState(town, state);
   if (state.over) {
      compare(state).catch(report);
   }
}

/** @param {api.State} finished */
async function compare(finished) {
   const answer = await api.fetchComparison(finished);
   if (state === finished) {
      comparison = answer;
      panels.showComparison(comparison);
      byId("result").scrollIntoView({block: "nearest"});
   }
}

async function refresh() {
   const known = state;
   const next = await api.fetchState(known?.version ?? "");
   if (state !== known) {
      return;
   }
   if (next) {
      show(next);
   } else {
      panels.showProblem(state.warning);
   }
}

/**
 * @param {Parameters<typeof api.act>[0]} action
 * @param {number} [road]
 */
function act(action, road) {
   enqueue(async () => {
      const next = await api.act(action, state, road);
      if (next.version !== state.version) {
         show(next);
         otherTabs.postMessage(null);
      }
   });
}

/** @param {number} road */
function choose(road) {
   act("improve", road);
}

/** @type {import("./board.js").Listener["point"]} */
function point(subject, at) {
   if (!state || view.plan) {
      return;
   }
   if ("road" in subject) {
      panels.showTip(panels.roadTip(town, state, subject.road), at,
         board.light([subject.road]));
   } else {
      const home = state.homes.find((each) => each.location === subject.home);
      panels.showTip(panels.homeTip(town.locations[subject.home].name, home),
         at, board.light(home?.roads ?? [], subject.home));
   }
}

function leave() {
   board.light([]);
   panels.hideTip();
}

async function hint() {
   const asked = state;
   panels.showStatus("Thinking…");
   const hints = await api.fetchHints(asked);
   if (state === asked && hints.length > 0) {
      view.advised = hints.map((each) => each.road);
      showBoard();
      board.reveal(hints[0].road);
      panels.showHints(town, hints, choose, (roads) => board.light(roads));
   }
}

function startAgain() {
   if (state.over || state.played === 0) {
      act("new");
   } else {
      /** @type {HTMLDialogElement} */ (byId("confirmation")).showModal();
   }
}

function toggleBestPlan() {
   view.plan = view.plan ? null : comparison?.moves ?? null;
   showBoard();
   panels.showStatus(view.plan ? "The best plan." : "Your game.");
   byId("board").scrollIntoView({block: "nearest"});
}

/** @type {Record<string, () => void>} What each button does. */
const buttons = {
   undo: () => act("undo"),
   redo: () => act("redo"),
   hint: () => enqueue(hint),
   "new-game": startAgain,
   "play-again": startAgain,
   "start-over": () => act("new"),
   "show-best": toggleBestPlan,
   "zoom-in": () => board.zoomBy(zoomStep),
   "zoom-out": () => board.zoomBy(1 / zoomStep),
   gains: () => {
      view.gains = !view.gains;
      showBoard();
   },
};

/** @param {KeyboardEvent} event */
function pressKey(event) {
   const key = event.key.toLowerCase();
   if (event.altKey || byId("confirmation").hasAttribute("open")) {
      return;
   }
   if (event.ctrlKey || event.metaKey) {
      if (key === "z") {
         byId(event.shiftKey ? "redo" : "undo").click();
      }
   } else if (key === "escape") {
      leave();
      byId("downloads").removeAttribute("open");
   } else if (board.step(event.key)) {
      event.preventDefault();
   } else {
      document.getElementById(shortcuts[key] ?? "")?.click();
   }
}

function listen() {
   for (const [id, action] of Object.entries(buttons)) {
      byId(id).addEventListener("click", action);
   }
   document.addEventListener("keydown", pressKey);
   document.addEventListener("click", ({target}) => {
      if (target !== byId("downloads").firstElementChild) {
         byId("downloads").removeAttribute("open");
      }
   });
   const catchUp = () => {
      if (waiting === 0 && !document.hidden) {
         refresh().catch(report);
      }
   };
   otherTabs.onmessage = () => enqueue(refresh);
   document.addEventListener("visibilitychange", catchUp);
   setInterval(catchUp, pollMilliseconds);
}

enqueue(async () => {
   town = await api.fetchTown();
   panels.showTown(town);
   board = await Board.load(byId("board"), town, {choose, point, leave});
   await refresh();
   listen();
});
