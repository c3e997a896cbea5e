// Runs before a game's own scripts, and turns its page into the site's.
//
// A link has `puzzle`, a name such as "level 3" or "daily 2027-01-02". Or it
// has `text`, a saved game or a puzzle's file, and perhaps that file's `name`.

import {front} from "../../../viz/page/api.js";
import {showStatus, showToast} from "../../../viz/page/notices.js";
import {readLink} from "../link.js";
import {addControls} from "./controls.js";
import {Game} from "./game.js";
import {pngOf} from "./png.js";

const warmingDelayMilliseconds = 200;

/** The link's puzzle, as State.puzzle; true until that is known. */
let linked = /** @type {string | boolean} */ (false);

/** @type {Game["begin"]} */
async function followLink(start) {
   try {
      const link = await readLink(location.hash);
      if (link && !("puzzle" in link || "text" in link)) {
         throw new Error("it names no puzzle");
      }
      if (link) {
         showStatus("Setting up…");
         await start(link);
         linked = true;
         return;
      }
   } catch (error) {
      showToast("link-problem",
         `Could not open the link: ${/** @type {Error} */ (error).message}`);
   }
   await start({});
}

/** @param {string} puzzle Takes the link off the address once that is left. */
function noteShown(puzzle) {
   if (linked === true) {
      linked = puzzle;
   } else if (linked && linked !== puzzle) {
      linked = false;
      history.replaceState(null, "", location.href.split("#")[0]);
   }
}

const game = new Game(`${document.body.dataset.game}`, followLink);

front.send = async (method, path, fields) => {
   const {status, body, file_name: name} = await game.respond(method, path, fields);
   const isPng = name && path === "download/png";
   return new Response(isPng ? await pngOf(body) : body, {status, headers: {
      "Content-Type": "application/octet-stream",
      "Content-Disposition": `attachment; filename*=UTF-8''${encodeURIComponent(name)}`,
   }});
};

front.start = (shell) => {
   addControls(shell);
   addEventListener("storage", () => shell.whileBusy(shell.catchUp()));
   addEventListener("hashchange", () => location.reload());
};

let isWarm = false;

front.show = ({puzzle, version}) => {
   noteShown(puzzle);
   if (!isWarm) {
      // A browser optimises only code that has run, so the first hint is worked
      // out unasked. Whoever does ask for it is told of any failure.
      isWarm = true;
      setTimeout(() => game.answer("hint", version).catch(() => {}),
         warmingDelayMilliseconds);
   }
};
