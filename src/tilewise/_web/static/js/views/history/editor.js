/** The form that adds a typed game, or corrects a kept one in place. */

/** @import { Journal } from "../../journal/journal.js" */
/** @import { Keeping, KeptGame } from "../../types.js" */

import { Failure } from "../../api.js";
import { h } from "../../dom.js";
import { sentence } from "../../format.js";
import { gameFields, wordsOf } from "../../journal/fields.js";
import { lineOf } from "../../journal/journal.js";
import { rivalry } from "../../journal/keeping.js";
import { button, form } from "../../parts/controls.js";
import { redraw } from "../../redraw.js";
import { setup } from "../../setup.js";
import { secretText } from "./links.js";
import { tellKept } from "./outcome.js";

/** @type {(label: string, name: string, checked: boolean) => import("../../dom.js").Tree} */
const checkbox = (label, name, checked) =>
  h("label.check", {}, h("input", { type: "checkbox", name, checked }), label);

export class Editor {
  #complaint = "";
  /** @type {{reply: Keeping, more: string} | null} A second game of its day, which waits. */
  #question = null;
  #close;

  /**
   * @param {Partial<KeptGame>} game With a `line`, the game to correct.
   * @param {() => void} close
   */
  constructor(game, close) {
    this.game = game;
    this.#close = close;
  }

  /**
   * @param {Journal} journal
   * @param {Record<string, any>} [props] Those of the first field.
   */
  draw(journal, props) {
    const {
      line,
      guesses = [],
      secrets = [],
      day,
      mode = "normal",
      practice,
      misdated,
    } = this.game;
    const send = (/** @type {Record<string, string>} */ typed) => {
      const more = lineOf({
        day: typed.day,
        guesses: wordsOf(typed.guesses),
        secrets: wordsOf(typed.secret),
        mode: typed.hard ? "hard" : mode !== "hard" && mode,
        practice: Boolean(typed.practice),
        like: this.game.like,
      });
      this.#keep(journal, more, null);
    };
    const question = this.#question;
    const answer = (/** @type {boolean} */ corrects) =>
      this.#keep(journal, question?.more ?? "", corrects);
    return form(
      this,
      send,
      gameFields(
        { guesses: guesses.join(" "), secret: secretText({ guesses, secrets }), day },
        props,
      ),
      !setup().boards && checkbox("Hard mode", "hard", mode === "hard"),
      // A game on the wrong day stops being practice once its day is right.
      checkbox("Practice", "practice", Boolean(practice && !misdated)),
      this.#complaint && h("p.complaint", { role: "alert" }, this.#complaint),
      question && h("div.keeping", {}, rivalry(question.reply, answer)),
      h(
        "div.keeping",
        {},
        h("button.button.primary", {}, line ? "Save" : "Add"),
        button("Cancel", this.#close),
      ),
    );
  }

  /**
   * @param {Journal} journal
   * @param {string} more
   * @param {boolean | null} corrects
   */
  async #keep(journal, more, corrects) {
    [this.#complaint, this.#question] = ["", null];
    try {
      const reply = await journal.keep({ more, corrects, replaces: this.game.line });
      if (reply.unread.length) this.#complaint = sentence(reply.unread[0].cause);
      else if (reply.outcome === "question") this.#question = { reply, more };
      else {
        this.#close();
        tellKept(journal, reply, () => "");
      }
    } catch (error) {
      this.#complaint = sentence(Failure.from(error).message);
    }
    redraw();
  }
}
