// "What comes next?": a question before each visit of one search, and the count
// of the answers.

class Quiz {
   /** @param {Moment} moment */
   constructor(moment) {
      this.moment = moment;
      /** What was said of the latest answer. */
      this.reply = "";
      /** @type {Set<number>} The wrong guesses at this question. */
      this.wrong = new Set();
      /** The right answer that `reply` accepts. */
      this.accepted = NONE;
      /** @type {Map<number, "right" | "wrong" | "skipped">} First tries, by step. */
      this.marks = new Map();
      this.isOver = false;
   }

   /**
    * The first vertex visited is the start, which is no question.
    * @param {number} count
    */
   asksAfter(count) {
      return count > this.moment.firstVisit && this.moment.turnsAfter(count);
   }

   /**
    * The first question from a step on, or else the end.
    * @param {number} count
    */
   nextQuestion(count) {
      let at = count;
      while (at < this.moment.steps.length && !this.asksAfter(at)) {
         at += 1;
      }
      return at;
   }

   /**
    * Counts the questions that are passed without an answer. Going back to the
    * start, or from the end to a question, begins a new round.
    * @param {number} from @param {number} to
    */
   move(from, to) {
      const end = this.moment.steps.length;
      if (to === 0 || (this.isOver && this.nextQuestion(to) < end)) {
         this.marks.clear();
         this.isOver = false;
      }
      for (let at = from; at < to; at += 1) {
         if (this.asksAfter(at) && !this.marks.has(at)) {
            this.marks.set(at, "skipped");
         }
      }
      this.isOver ||= to === end;
      this.reply = "";
      this.accepted = NONE;
      this.wrong.clear();
   }

   /**
    * Marks a guess at the question after step `count`, and replies to it.
    * @param {number} count @param {number} guess
    * @returns {number} The step to go on from: `count`, if the guess is wrong.
    */
   answer(count, guess) {
      const { event, vertex } = this.moment.steps[count];
      if ((this.marks.get(count) ?? "skipped") === "skipped") {
         this.marks.set(count, guess === vertex ? "right" : "wrong");
      }
      if (guess !== vertex) {
         this.wrong.add(guess);
         this.reply = `✗ No. ${whyNot(this.moment, guess, vertex)} Try again.`;
         return count;
      }
      const next = count + (event === "tree" ? 2 : 1);
      const reason = whyNext(this.moment, vertex);
      this.move(count, next);
      this.reply = `✓ Yes. ${reason}${this.asksAfter(next) ? " And next?" : ""}`;
      this.accepted = guess;
      return next;
   }

   score() {
      const marks = [...this.marks.values()];
      const [right, skipped] = ["right", "skipped"]
         .map((kind) => marks.filter((mark) => mark === kind).length);
      return `${right} of ${marks.length} right` +
         (skipped > 0 ? `, ${skipped} skipped` : "");
   }

   /**
    * The closing message, at the last step.
    * @param {number} count
    */
   verdict(count) {
      return count < this.moment.steps.length ? ""
         : this.marks.size === 0 ? "This search has no question to ask."
         : `The round is over: ${this.score()}. Press Play for another.`;
   }
}
