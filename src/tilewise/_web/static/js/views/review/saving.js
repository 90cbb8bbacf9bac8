/** Keeping the game on show in the journal. */

/** @import { KeptGame, Review } from "../../types.js" */

import { ANY_DAY, spelledDate, today } from "../../days.js";
import { h } from "../../dom.js";
import { sentence } from "../../format.js";
import { isDate } from "../../journal/fields.js";
import { Journal, lineOf } from "../../journal/journal.js";
import { complain, keptAlready, rivalry } from "../../journal/keeping.js";
import { storage } from "../../journal/store.js";
import { button } from "../../parts/controls.js";
import { setup } from "../../setup.js";
import { desk, go, params } from "../../state.js";
import { capitals } from "../../words.js";

/** The day that the player gave, if any. Today's puzzle is only the page's guess. */
function givenDay() {
  const { day, puzzle = ANY_DAY } = params();
  return day ?? (puzzle === today() ? undefined : puzzle);
}

/** @param {Review} review A finished game. */
export function saving({ turns, secrets }) {
  if (!storage.isOpen) return null;
  const [journal, day, { practice, kept }] = [new Journal(), givenDay(), params()];
  const more = lineOf({
    day: day === ANY_DAY ? "" : day,
    guesses: turns.map((turn) => turn.guess),
    secrets,
    mode: setup().mode,
    like: setup().like,
    practice: Boolean(practice),
  });
  // A game that History opened is corrected, and not kept again.
  const replaces = journal.stored.lines.includes(kept) ? kept : undefined;
  const question = { more, replaces, today: day ? undefined : today() };
  const { reply } = journal.foresee({ ...question, corrects: null });
  const game = reply?.game;
  if (!reply || !game) return h("div.keeping");

  const keep = async (/** @type {boolean | null} */ corrects) => {
    const [view, state] = [desk(), params()];
    const done = await journal.keep({ ...question, corrects }).catch(complain);
    if (!done?.game || !done.changes.length || view.state !== state) return;
    view.settle({ kept: done.game.line, day: done.game.day || day });
  };
  const isUnchanged = replaces && reply.changes.every((each) => each.old === each.new);
  const isOffer = !day && game.day !== today();
  const remark = reply.remarks[0]?.cause;
  if (reply.outcome === "twin" || (isUnchanged && reply.outcome !== "question")) {
    return h("div.keeping", {}, keptAlready(reply));
  }
  return h(
    "div.keeping",
    {},
    isOffer && h("p", {}, `${capitals(secrets[0])} was the answer on ${spelledDate(game.day)}.`),
    remark && h("p.aside", {}, sentence(remark)),
    reply.outcome === "question"
      ? rivalry(reply, keep)
      : button(replaces ? "Correct the kept game" : keepLabel(game, isOffer), () => keep(null), {
          class: "primary",
        }),
    isOffer && button("It is today's", () => go({ day: today() })),
  );
}

/**
 * @param {KeptGame} game
 * @param {boolean} isOffer
 */
function keepLabel({ day, practice }, isOffer) {
  if (practice) return "Keep as practice";
  if (isOffer) return "Keep under that day";
  if (day === today()) return "Keep as today's game";
  return isDate(day) ? `Keep under ${spelledDate(day)}` : "Keep in my journal";
}
