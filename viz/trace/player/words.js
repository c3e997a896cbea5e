// What the player says: a sentence for each step, the reasons given to a
// student, and the legend.

const NO_BREAK_SPACE = "\u00a0";
/** Of a longer route, the sentence gives the ends and counts the rest. */
const LONGEST_ROUTE_TEXT = 200;

/** @type {Record<AlgorithmName, {frontier: string, value: string}>} */
const TERMS = {
   bfs: { frontier: "queue", value: "depth" },
   dfs: { frontier: "stack", value: "discovered/finished" },
   dijkstra: { frontier: "heap", value: "distance" },
   astar: { frontier: "heap", value: "distance g + estimate h" },
};

const NOUNS = {
   graph: { vertex: "vertex", vertices: "vertices", edge: "edge",
      tie: "the vertex that the file names first" },
   grid: { vertex: "cell", vertices: "cells", edge: "move",
      tie: "the first cell, row by row" },
   maze: { vertex: "state", vertices: "states", edge: "jump",
      tie: "straight mode, then row by row" },
};

/** @param {AlgorithmName} algorithm */
function usesWeights(algorithm) {
   return TERMS[algorithm].frontier === "heap";
}

/** @param {number} count @param {string} noun */
function counted(count, noun) {
   return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {(string | undefined)[]} numbers Two, and their sum. */
function sumText(...numbers) {
   return [numbers[0], "+", numbers[1], "=", numbers[2]].join(NO_BREAK_SPACE);
}

/**
 * A vertex's place in the heap: its distance, or A*'s sum.
 * @param {Moment} moment @param {number} vertex
 */
function keyText(moment, vertex) {
   const mark = moment.marks.get(vertex);
   return mark?.h ? sumText(mark.g, mark.h, mark.key) : mark?.key ?? "";
}

/** @param {Moment} moment @param {Step} step @param {StoryEdge} edge */
function edgeSentence(moment, { event, vertex, value }, [, , weight, move]) {
   const { algorithm } = moment.run;
   const [u, v] = [moment.name(moment.current), moment.name(vertex)];
   const sum = sumText(moment.marks.get(moment.current)?.g, weight, value);
   const old = moment.before?.g;
   const key = algorithm === "astar"
      ? ` Its g + h is ${keyText(moment, vertex)}.` : "";
   /** @type {Record<string, string>} */
   const results = {
      discover: algorithm === "bfs"
         ? `${v} is new, so it joins the back of the queue at depth ${value}.`
         : `${v} is new, so it joins the heap at distance ${sum}.${key}`,
      lower: `${sum} is less than ${old}, so the distance of ${v} is ` +
         `lowered.${key}`,
      keep: `${sum} is no less than ${old}, so nothing changes.`,
      skip: algorithm === "dfs" ? "this edge has been classed already."
         : algorithm === "bfs" ? `${v} has been seen already, so nothing changes.`
         : `${v} is already settled at ${old}, so nothing changes.`,
      unclassed: `${v} is finished. It lay at the limit and tried no edge, so ` +
         "this one gets no class.",
      beyond: `that would take ${v} past the limit.`,
      tree: `${v} is new, so this is a tree edge. Go deeper.`,
      back: `${v} is still on the stack, so this is a back edge. ` +
         "It closes a cycle.",
      forward: `${v} is finished and came after ${u}, ` +
         "so this is a forward edge.",
      cross: `${v} is finished and came before ${u}, so this is a cross edge.`,
   };
   const verb = moment.story.kind === "maze" ? "Jump" : "Move";
   const attempt = move ? `${verb} ${move} from ${u}` : `Try ${u} → ${v}`;
   return `${attempt}: ${results[event]}`;
}

/**
 * The route's names or, on a board, its moves.
 * @param {Moment} moment
 */
function routeText(moment) {
   const { route, story } = moment;
   const isGraph = story.kind === "graph";
   const words = isGraph ? route.map((vertex) => moment.name(vertex))
      : route.slice(1).map((vertex, index) => moment.edgesFrom(route[index])
         .find((edge) => edge[1] === moment.marks.get(vertex)?.edge)?.[3] ?? "");
   const joint = isGraph ? " → " : " ";
   let shown = words;
   for (let kept = Math.floor(words.length / 2) - 1;
      kept > 0 && shown.join(joint).length > LONGEST_ROUTE_TEXT; kept -= 1) {
      shown = [...words.slice(0, kept), `… ${words.length - 2 * kept} more …`,
         ...words.slice(-kept)];
   }
   return shown.join(joint);
}

/** @param {Moment} moment @param {Step} step */
function routeSentence(moment, { value, wave }) {
   const { algorithm } = moment.run;
   const length = counted(moment.route.length - 1, NOUNS[moment.story.kind].edge);
   const verdict = algorithm === "bfs" ? `${length}, the fewest possible`
      : algorithm === "dfs" ? `${length}; there may be a shorter way`
      : `${length} and distance ${value}, the least possible`;
   const way = wave ? "" : routeText(moment);
   return `Found, in ${verdict}${way && ": "}${way}.`;
}

/** @param {Moment} moment @param {Step} step */
function visitSentence(moment, { vertex, value, wave }) {
   const { algorithm } = moment.run;
   if (wave) {
      const measure = algorithm === "bfs" ? "depth"
         : algorithm === "dfs" ? "time" : "distance";
      return `${counted(wave.visits, "cell")} visited so far. The latest is ` +
         `${wave.name}, at ${measure} ${value}.`;
   }
   const v = moment.name(vertex);
   return {
      bfs: `Take ${v} from the front of the queue. Its depth is ${value}.`,
      dfs: `Visit ${v} at time ${value}. It goes on top of the stack.`,
      dijkstra: `Take ${v}, the nearest in the heap. ` +
         `Its distance, ${value}, is now settled.`,
      astar: `Take ${v}, whose g + h of ${keyText(moment, vertex)} is the ` +
         `least in the heap. Its distance, ${value}, is now settled.`,
   }[algorithm];
}

/** @param {Moment} moment @param {number} vertex */
function whyFinished(moment, vertex) {
   return (moment.tried.get(vertex) ?? 0) < moment.edgesFrom(vertex).length
      ? "is as deep as the limit allows"
      : `has no ${NOUNS[moment.story.kind].edge} left to try`;
}

/**
 * What the latest step did.
 * @param {Moment} moment
 */
function sentence(moment) {
   const { step, edge, story, run: { algorithm } } = moment;
   if (!step) {
      return "Nothing has been seen yet. Press Play, or go a step at a time.";
   }
   if (edge) {
      return edgeSentence(moment, step, edge);
   }
   const { vertex, value } = step;
   const v = moment.name(vertex);
   const nouns = NOUNS[story.kind];
   switch (step.event) {
   case "start":
      return `Start: ${v} joins the ${TERMS[algorithm].frontier} ` +
         (algorithm === "astar" ? `with g + h = ${keyText(moment, vertex)}.`
            : `at ${TERMS[algorithm].value} 0.`);
   case "visit":
      return visitSentence(moment, step);
   case "finish":
      return `${v} ${whyFinished(moment, vertex)}, so it finishes at time ` +
         `${value}.` + (moment.current === NONE
            ? "" : ` Go back to ${moment.name(moment.current)}.`);
   case "found":
      return routeSentence(moment, step);
   default:
      return `Nothing is left to visit. ${value} of ${story.vertexCount} ` +
         `${nouns.vertices} were reached` +
         (story.hasTarget ? ", and the target is not among them." : ".");
   }
}

/**
 * Which of two vertices with the same key the heap gives first.
 * @param {Moment} moment @param {number} one @param {number} other
 */
function tieRule({ marks, story }, one, other) {
   return "a tie goes to " + (marks.get(one)?.g === marks.get(other)?.g
      ? NOUNS[story.kind].tie : "the greater g");
}

/**
 * Why `vertex` is the next to be visited.
 * @param {Moment} moment @param {number} vertex
 */
function whyNext(moment, vertex) {
   const { marks, run: { algorithm } } = moment;
   const v = moment.name(vertex);
   const nouns = NOUNS[moment.story.kind];
   if (algorithm === "bfs") {
      return `${v} has waited longest in the queue.`;
   }
   if (algorithm === "dfs") {
      return moment.current === NONE
         ? `${v} is the next start that has not been seen.`
         : `${v} is the first new ${nouns.vertex} among the ${nouns.edge}s ` +
            `from ${moment.name(moment.current)}, the top of the stack.`;
   }
   const rival = moment.frontier[1];
   return `${v} ${algorithm === "astar" ? "has the least g + h" : "is the nearest"}` +
      ` in the heap, at ${keyText(moment, vertex)}.` +
      (marks.get(rival)?.key === marks.get(vertex)?.key
         ? ` It ties with ${moment.name(rival)}, and ` +
            `${tieRule(moment, vertex, rival)}.` : "");
}

/**
 * Why `guess` is not next, without giving away that `answer` is.
 * @param {Moment} moment @param {number} guess @param {number} answer
 */
function whyNot(moment, guess, answer) {
   const { algorithm } = moment.run;
   const v = moment.name(guess);
   const nouns = NOUNS[moment.story.kind];
   const mark = moment.marks.get(guess);
   if (!mark && algorithm === "dfs") {
      const u = moment.name(moment.current);
      return moment.current === NONE
         ? `The stack is empty, and ${v} is not the next start.`
         : moment.edgesFrom(moment.current).some(([to]) => to === guess)
         ? `${v} is new, but an earlier ${nouns.edge} from ${u} also leads to ` +
            `a new ${nouns.vertex}.`
         : `DFS goes on from ${u}, the top of the stack, and no ${nouns.edge} ` +
            `leads from there to ${v}.`;
   }
   if (!mark) {
      return `${v} has not been seen yet, so it is not in the ` +
         `${TERMS[algorithm].frontier}.`;
   }
   if (!mark.waits || algorithm === "dfs") {
      return `${v} has been visited already, and that happens only once.`;
   }
   if (algorithm === "bfs") {
      return `${v} is in the queue, but another ${nouns.vertex} joined it earlier.`;
   }
   const least = moment.marks.get(answer)?.key;
   return mark.key === least
      ? `${v} ties for first at ${least}, but ${tieRule(moment, guess, answer)}.`
      : `${v} is at ${keyText(moment, guess)}, and the heap holds a ` +
         `${nouns.vertex} at ${least}.`;
}

/**
 * Each entry's class of sample, and its words.
 * @param {Story} story @param {AlgorithmName[]} algorithms Those on show.
 * @returns {[string, string][]}
 */
function legendOf(story, algorithms) {
   const frontiers = new Set(algorithms.map((name) => TERMS[name].frontier));
   const hasEdges = !story.raster;
   const hasClasses = hasEdges && algorithms.includes("dfs");
   /** @param {string} kind */
   const classed = (kind) => story.kind === "graph"
      ? `${kind[0].toUpperCase()}: ${kind} edge` : `${kind} edge`;
   /** @type {[boolean, string, string][]} */
   const entries = [
      [true, "chip", "not seen"],
      [true, "chip waiting", frontiers.size > 1 ? "waiting"
         : `${frontiers.has("stack") ? "on" : "in"} the ${[...frontiers][0]}`],
      [hasEdges, "chip current", "being visited"],
      [true, "chip finished", "finished"],
      [story.kind === "grid", "chip wall", "wall"],
      [story.hasTarget, hasEdges ? "chip route" : "line trail", "route found"],
      [hasEdges, "line active", "being tried"],
      [hasEdges, "line tree", "tree edge"],
      [hasClasses, "line back", classed("back")],
      [hasClasses && story.isDirected, "line forward", classed("forward")],
      [hasClasses && story.isDirected, "line cross", classed("cross")],
      [algorithms.includes("astar"), "",
         "g + h: distance so far + estimate of the rest."],
      [story.remark !== "", "", story.remark],
   ];
   return entries.filter(([isShown]) => isShown)
      .map(([, sample, words]) => [sample, words]);
}
