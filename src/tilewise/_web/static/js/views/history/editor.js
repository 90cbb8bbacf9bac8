/** The form that adds a typed game, or corrects a kept one in place. */

/** @import { Children } from "../../dom.js" */
/** @import { Journal } from "../../journal/journal.js" */
/** @import { KeptGame } from "../../types.js" */

import { Failure } from "../../api.js";
import { h } from "../../dom.js";
import { sentence } from "../../format.js";
import { gameFields, wordsOf } from "../../journal/fields.js";
import { lineOf } from "../../journal/journal.js";
import { rivalry } from "../../journal/keeping.js";
import { button } from "../../parts/controls.js";
import { Form } from "../../parts/form.js";
import { redraw } from "../../redraw.js";
import { setup } from "../../setup.js";
import { secretText } from "./links.js";
import { tellKept } from "./outcome.js";

/** @type {Map<string | undefined, Editor>} */
const editors = new Map();

/** @param {string} [line] That of the game to correct. */
export function editorOf(line) {
  const editor = editors.get(line) ?? new Editor(line);
  editors.set(line, editor);
  return editor;
}

/** @param {string} text */
const complaint = (text) => h("p.complaint", { role: "alert" }, sentence(text));

class Editor {
  /** @type {Children} A complaint or a question. It stands until the fields change. */
  #response = null;
  #wasOpened = false;
  #line;
  #form;

  /** @param {string} [line] */
  constructor(line) {
    this.#line = line;
    this.#form = new Form(`history.${line ?? "new"}`, () => (this.#response = null));
  }

  get isOpen() {
    return this.#wasOpened || this.#form.isBegun;
  }

  open() {
    this.#wasOpened = true;
    redraw();
  }

  #close() {
    this.#form.forget();
    editors.delete(this.#line);
    redraw();
  }

  /**
   * @param {Journal} journal
   * @param {Partial<KeptGame>} game
   * @param {Record<string, any>} [props] Those of the first field.
   */
  draw(journal, game, props) {
    const { guesses = [], secrets = [], day, mode = "normal", like, practice, misdated } = game;
    const form = this.#form;
    const send = (/** @type {Record<string, string>} */ typed) => {
      const more = lineOf({
        day: typed.day,
        guesses: wordsOf(typed.guesses),
        secrets: wordsOf(typed.secret),
        mode: typed.hard ? "hard" : mode !== "hard" && mode,
        practice: Boolean(typed.practice),
        like,
      });
      this.#respond(this.#check(journal, more, [...guesses, ...secrets]));
    };
    const secret = secretText({ guesses, secrets });
    return form.draw(
      send,
      gameFields(form, { guesses: guesses.join(" "), secret, day }, props),
      !setup().boards && form.checkbox("Hard mode", "hard", mode === "hard"),
      // A game on the wrong day stops being practice once its day is right.
      form.checkbox("Practice", "practice", Boolean(practice && !misdated)),
      h("div.keeping.response", {}, this.#response),
      h(
        "div.keeping",
        {},
        h("button.button.primary", {}, this.#line ? "Save" : "Add"),
        button("Cancel", () => this.#close()),
      ),
    );
  }

  /** @param {Promise<Children>} work */
  async #respond(work) {
    this.#response = null;
    this.#response = await work.catch((error) => complaint(Failure.from(error).message));
    redraw();
  }

  /**
   * Other games take other words, so one off the list may be kept. But it is more often a slip.
   * @param {Journal} journal
   * @param {string} more
   * @param {string[]} accepted Words that need no asking about.
   */
  async #check(journal, more, accepted) {
    const doubts = await journal.doubtsAbout(more, accepted);
    if (!doubts.length) return this.#keep(journal, more, null);
    const keep = () => this.#respond(this.#keep(journal, more, null));
    return [
      complaint(`${doubts.map(sentence).join(" ")} Correct it above, if that was a slip.`),
      button("Keep it as typed", keep, { "data-once": true }),
    ];
  }

  /**
   * @param {Journal} journal
   * @param {string} more
   * @param {boolean | null} corrects
   * @returns {Promise<Children>}
   */
  async #keep(journal, more, corrects) {
    const reply = await journal.keep({ more, corrects, replaces: this.#line });
    if (reply.unread.length) return complaint(reply.unread[0].cause);
    if (reply.outcome === "question") {
      return rivalry(reply, (corrects) => this.#respond(this.#keep(journal, more, corrects)));
    }
    this.#close();
    tellKept(journal, reply, () => "");
    return null;
  }
}
