// One search's part of the player: its picture, sentence, code and lists.

/** A list counts the entries past these. */
const MOST_CHIPS = 300;

const PANEL_MARKUP = `
   <h2></h2>
   <div class="picture"></div>
   <div class="told" aria-live="polite">
      <p class="sentence"></p><p class="verdict"></p>
   </div>
   <div class="side">
      <div class="list frontier"><h3><span></span> <em></em></h3><ol></ol></div>
      <ol class="code" aria-label="Pseudocode"></ol>
      <div class="list edges"><h3><span></span> <em></em></h3><ol></ol></div>
      <div class="list values"><h3><span></span> <em></em></h3><ol></ol></div>
   </div>`;

/**
 * Names are only ever set as text.
 * @param {string} className @param {number} vertex @param {string[]} texts
 */
function chip(className, vertex, ...texts) {
   const item = document.createElement("li");
   item.className = `chip ${className}`;
   item.dataset.entry = String(vertex);
   texts.filter(Boolean).forEach((words, index) => {
      item.appendChild(document.createElement(index === 0 ? "b" : "span"))
         .textContent = words;
   });
   return item;
}

/** A heading and its chips. The heading counts those that are out of view. */
class ChipList {
   /** @param {HTMLElement} root */
   constructor(root) {
      this.root = root;
      this.list = part(root, "ol");
      this.total = 0;
      this.list.addEventListener("scroll", () => this.countHidden());
   }

   /** @param {string} heading @param {Node[]} chips @param {number} total */
   show(heading, chips, total = chips.length) {
      part(this.root, "h3 span").textContent = heading;
      this.total = total;
      this.list.replaceChildren(...chips);
      const active = this.list.querySelector(".active");
      if (active) {
         keepInView(this.list, active);
      }
   }

   countHidden() {
      const hidden = this.total -
         [...this.list.children].filter((item) => isInside(this.list, item)).length;
      part(this.root, "h3 em").textContent = hidden > 0 ? `+${hidden} more` : "";
   }
}

class Panel {
   /** @param {HTMLElement} parent @param {Story} story @param {Run} run */
   constructor(parent, story, run) {
      this.root = parent.appendChild(document.createElement("section"));
      this.root.className = "search";
      this.root.innerHTML = PANEL_MARKUP;
      this.moment = new Moment(story, run);
      const frame = part(this.root, ".picture");
      this.picture = story.raster ? new RasterPicture(frame, story, story.raster)
         : new Picture(frame, story);
      this.code = run.code.map(([text, events]) => {
         const line = document.createElement("li");
         line.textContent = text;
         part(this.root, ".code").append(line);
         return { line, events };
      });
      this.frontier = new ChipList(part(this.root, ".frontier"));
      this.edges = new ChipList(part(this.root, ".edges"));
      this.values = new ChipList(part(this.root, ".values"));
      this.edges.root.hidden = this.values.root.hidden = Boolean(story.raster);
   }

   /**
    * @param {number} count How many steps have been taken.
    * @param {Quiz | null} quiz
    */
   show(count, quiz) {
      const { moment } = this;
      moment.goTo(count);
      const asks = quiz?.asksAfter(count) ?? false;
      this.picture.show(moment, quiz?.wrong ?? new Set());
      part(this.root, "h2").textContent =
         `${moment.run.title} · ${moment.visits} visited`;
      part(this.root, ".sentence").textContent = quiz?.reply ||
         (asks ? `Which ${NOUNS[moment.story.kind].vertex} is visited next? ` +
            "Choose it in the picture or in a list." : sentence(moment));
      part(this.root, ".verdict").textContent = quiz?.verdict(count) ?? "";
      for (const { line, events } of this.code) {
         line.setAttribute("aria-current",
            String(events.includes(moment.step?.event ?? "")));
      }
      this.showFrontier(quiz !== null);
      this.showEdges();
      this.showValues();
      if (asks || this.root.classList.contains("asks")) {
         this.offerChoices(asks);
      }
      this.countHidden();
   }

   /** @param {boolean} asks */
   offerChoices(asks) {
      this.root.classList.toggle("asks", asks);
      for (const choice of this.root.querySelectorAll(".vertex, .frontier .chip")) {
         for (const [name, value] of [["tabindex", "0"], ["role", "button"]]) {
            if (asks) {
               choice.setAttribute(name, value);
            } else {
               choice.removeAttribute(name);
            }
         }
      }
   }

   countHidden() {
      [this.frontier, this.edges, this.values].forEach((list) => list.countHidden());
   }

   /** @param {boolean} isQuiz */
   showFrontier(isQuiz) {
      const { moment } = this;
      const { algorithm } = moment.run;
      const wave = moment.step?.wave;
      // Its order would give the answer away.
      const hidesOrder = isQuiz && algorithm !== "dfs";
      const waiting = [...moment.frontier];
      if (hidesOrder) {
         waiting.sort((one, other) => moment.name(one)
            .localeCompare(moment.name(other), undefined, { numeric: true }));
      }
      const order = hidesOrder ? "sorted by name"
         : algorithm === "dfs" ? "top first"
         : algorithm === "astar" ? "least g + h first" : "next first";
      const hasKeys = usesWeights(algorithm);
      const chips = wave?.front
         .map(([name, key]) => chip("waiting", NONE, name, hasKeys ? key : "")) ??
         waiting.slice(0, MOST_CHIPS).map((vertex) => chip(moment.role(vertex),
            vertex, moment.name(vertex), hasKeys ? keyText(moment, vertex) : ""));
      const size = wave?.size ?? waiting.length;
      this.frontier.show(`${TERMS[algorithm].frontier} (${size}), ${order}`,
         chips, size);
   }

   showEdges() {
      const { moment } = this;
      const { current } = moment;
      const from = current === NONE ? "" : ` from ${moment.name(current)}`;
      this.edges.show(`${NOUNS[moment.story.kind].edge}s${from}, in order`,
         moment.edgesFrom(current).map((edge, place) => {
            const [to, , weight, move] = edge;
            const progress = edge === moment.edge ? "active"
               : place < (moment.tried.get(current) ?? 0) ? "spent" : "";
            return chip(progress, to, moment.name(to), move,
               usesWeights(moment.run.algorithm) ? weight : "");
         }));
   }

   /** A board lists only what has been seen. */
   showValues() {
      const { moment } = this;
      const { marks, story } = moment;
      const vertices = [...(story.kind === "graph" ? story.vertices : marks).keys()];
      const touched = moment.step?.vertex ?? NONE;
      const first = Math.max(0, vertices.indexOf(touched) + 1 - MOST_CHIPS);
      this.values.show(`${TERMS[moment.run.algorithm].value}, and parent`,
         vertices.slice(first, first + MOST_CHIPS).map((vertex) => chip(
            moment.role(vertex) + (vertex === touched ? " active" : ""), vertex,
            moment.name(vertex), moment.label(vertex).replace("\n", "") || "–",
            moment.name(marks.get(vertex)?.parent ?? NONE) || "–")),
         vertices.length);
   }
}
