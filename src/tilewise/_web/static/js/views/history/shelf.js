/**
 * The games kept in this browser. They are stored as the text of a history file, so whatever
 * opens such a file opens them. Games of another length or word file have a shelf of their own.
 */

/** @import { Setup } from "../../types.js" */

import { Failure, post } from "../../api.js";
import { h } from "../../dom.js";
import { sentence } from "../../format.js";
import { notice } from "../../parts/status.js";
import { redraw } from "../../redraw.js";
import { setup } from "../../setup.js";
import { desk } from "../../state.js";

const NOTES = "tilewise.notes";
const TROUBLES = {
  blocked: "This browser does not let the page store anything",
  full: "This browser's storage is full",
};

/** @type {Map<string, {text: string, trouble: keyof typeof TROUBLES}>} What could not be stored. */
const unstored = new Map();
/** @type {Promise<unknown>} Additions take turns, so that each sees the one before it. */
let lastAddition = Promise.resolve();

addEventListener("storage", redraw);

export function shelfName(holder = desk()) {
  const { words, answers = "", length = 5 } = setup(holder);
  const file = words ?? (/^[0-9a-f]{32}$/.test(answers) && answers);
  return ["tilewise.games", file, length !== 5 && length].filter(Boolean).join(".");
}

class Shelf {
  name = shelfName();
  /** @type {Setup} Each game brings its own day. */
  game = { ...setup(), puzzle: undefined, past: undefined };

  get #state() {
    try {
      return (
        unstored.get(this.name) ?? { text: localStorage.getItem(this.name) ?? "", trouble: null }
      );
    } catch {
      return { text: "", trouble: /** @type {const} */ ("blocked") };
    }
  }

  get text() {
    return this.#state.text;
  }

  get trouble() {
    return this.#state.trouble;
  }

  get lines() {
    return this.text.split("\n").filter(Boolean);
  }

  set lines(lines) {
    const text = lines.map((line) => `${line}\n`).join("");
    try {
      store(this.name, text);
      unstored.delete(this.name);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      unstored.set(this.name, { text, trouble: isFull ? "full" : "blocked" });
    }
    redraw();
  }

  /**
   * Add the games in a history file's text, except those that are here already.
   * @param {string} more
   * @returns {Promise<{added: string[], warnings: string[], trouble?: string}>}
   */
  add(more) {
    const addition = lastAddition.then(async () => {
      try {
        const { lines, warnings } = await post("unseen", {
          game: this.game,
          text: this.text,
          more,
        });
        if (lines.length) this.lines = [...this.lines, ...lines];
        return { added: lines, warnings };
      } catch (error) {
        return { added: [], warnings: [], trouble: sentence(Failure.from(error).message) };
      }
    });
    lastAddition = addition;
    return addition;
  }

  /** @param {string[]} added Lines that `add` returned. */
  takeOut(added) {
    const lines = this.lines;
    for (const line of added) {
      const index = lines.lastIndexOf(line);
      if (index >= 0) lines.splice(index, 1);
    }
    this.lines = lines;
  }
}

/** The shelf for the words of the view on show. */
export const shelf = () => new Shelf();

/** @typedef {Shelf} Games */

/**
 * The notes only save time, so they give way to the games.
 * @param {string} name
 * @param {string} text
 */
function store(name, text) {
  try {
    localStorage.setItem(name, text);
  } catch {
    localStorage.removeItem(NOTES);
    localStorage.setItem(name, text);
  }
}

/** @type {string | undefined} */
let notes;

/** The engine's notes on the games that it has reviewed, which spare it the work next time. */
export function keptNotes() {
  try {
    notes ??= localStorage.getItem(NOTES) ?? "";
  } catch {
    notes = "";
  }
  return notes.split("\n").filter(Boolean);
}

/**
 * @param {string[]} newer
 * @returns {boolean} Whether they differ from those that were kept.
 */
export function keepNotes(newer) {
  if (notes === newer.join("\n")) return false;
  notes = newer.join("\n");
  try {
    localStorage.setItem(NOTES, notes);
  } catch {
    // They last until the page is closed.
  }
  return true;
}

/** @param {Shelf} games */
export function storageTrouble({ trouble }) {
  const outcome =
    "so games added now last only until the page is closed. Export them from History.";
  return trouble && notice("trouble", h("p", {}, `${TROUBLES[trouble]}, ${outcome}`));
}
