/** A daily game that ends in Assist goes into the journal by itself. */

/** @import { State } from "../address.js" */
/** @import { Change } from "../types.js" */

import { ANY_DAY } from "../days.js";
import { h } from "../dom.js";
import { button } from "../parts/controls.js";
import { chores } from "../queries.js";
import { setup } from "../setup.js";
import { desk, params } from "../state.js";
import { EACH_TAB, recall, remember } from "../storage.js";
import { safetyNotice } from "./backup.js";
import { Journal, lineOf } from "./journal.js";
import { complain, keptAlready, rivalry } from "./keeping.js";
import { storage } from "./store.js";

const LATEST = "tilewise.kept";

/** @typedef {{name: string, day: string, guesses: string, line: string, changes: Change[]}} Kept */

/** @type {{era: number, state: State} | undefined} When the kept game was last on the board. */
let shown;

/**
 * Call it on every drawing of Assist.
 * @param {{guesses: string[], secrets: string[], finished: boolean, mine: boolean}} game
 *   A game that came by a link is not `mine`, and is kept only on request.
 */
export function journalNote({ guesses, secrets, finished, mine }) {
  const { puzzle, day = puzzle } = params();
  if (!day || day === ANY_DAY || !storage.isOpen) return null;
  const journal = new Journal();
  const played = `${guesses.join(" ")} `;
  const { mode, like } = setup();
  const line = finished ? lineOf({ day, guesses, secrets, mode, like }) : "";
  /** @type {Kept | null} */
  let latest = recall(LATEST, EACH_TAB);
  // What was kept follows the board: a win may be coloured away, mistyped or crossed out.
  const isSame = latest?.name === journal.name && latest.day === day;
  const isRecoloured = latest && played.startsWith(latest.guesses);
  const mended = shown?.era === desk().era ? shown : undefined;
  if (latest && isSame && latest.line !== line && (isRecoloured || mended)) {
    if (latest.changes.length) journal.undo(latest.changes);
    if (latest.changes.length && !finished && !isRecoloured) {
      desk().announce("Unfinished, so taken out of your journal.", { earlier: mended?.state });
    }
    latest = null;
    remember(LATEST, null, EACH_TAB);
  }
  if (!finished) return null;

  const note = (/** @type {Change[]} */ changes) =>
    remember(LATEST, { name: journal.name, day, guesses: played, line, changes }, EACH_TAB);
  const keep = (/** @type {boolean | null} */ corrects) => {
    note([]);
    return journal.keep({ more: line, corrects }).then(({ changes }) => note(changes), complain);
  };
  const wasRemoved = journal.stored.removed.some((each) => each.line.includes(played.trim()));
  if (mine && latest?.line !== line && !wasRemoved) keep(null);
  if (recall(LATEST, EACH_TAB)?.line === line) shown = { era: desk().era, state: params() };
  if (chores.size) return null;

  const { reply } = journal.foresee({ more: line, corrects: null });
  if (!reply?.game) return null;
  const changes = latest?.line === line ? latest.changes : [];
  const undo = () => journal.undo(changes).then(() => note([]));
  const content =
    reply.outcome === "twin"
      ? [keptAlready(reply), changes.length > 0 && button("Don't keep it", undo)]
      : reply.outcome === "question"
        ? rivalry(reply, keep)
        : button("Keep in my journal", () => keep(false));
  return safetyNotice() || h("div.keeping.kept", {}, content);
}
