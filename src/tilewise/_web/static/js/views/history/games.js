/** The list of the games, where each can be corrected or removed, and the way back. */

/** @import { Journal } from "../../journal/journal.js" */
/** @import { Removal } from "../../journal/store.js" */
/** @import { Contents, History, KeptGame } from "../../types.js" */

import { spelledDate } from "../../days.js";
import { h } from "../../dom.js";
import { counted, guessCount, sentence, whole } from "../../format.js";
import { isDate } from "../../journal/fields.js";
import { button, iconButton } from "../../parts/controls.js";
import { panel } from "../../parts/status.js";
import { redraw } from "../../redraw.js";
import { capitals } from "../../words.js";
import { editorOf } from "./editor.js";
import { keptLink } from "./links.js";
import { endOutcome, tell, tellKept } from "./outcome.js";

const PAGE = 10; // Games listed at first.
const ONCE = { "data-once": true };

let listed = PAGE;

/**
 * @param {Journal} journal
 * @param {Contents} contents
 * @param {History["games"]} reviewed
 */
export function gameList(journal, { games, unread }, reviewed) {
  const scoresOf = new Map(reviewed.map((game) => [game.line, game]));
  const showMore = () => {
    listed *= 5;
    redraw();
  };
  const unreadRow = (/** @type {Contents["unread"][number]} */ { text, cause }) =>
    row(journal, { line: text, guesses: [text] }, text, [
      h("span", {}, text),
      h("span.aside", {}, `Not counted. ${sentence(cause)}`),
    ]);
  const gameRow = (/** @type {KeptGame} */ game) => {
    const scores = scoresOf.get(game.written);
    const facts = [
      isDate(game.day) ? spelledDate(game.day) : game.day,
      game.practice && "practice",
      game.mode !== "normal" && game.mode,
      scores && `skill ${scores.skill}, luck ${scores.luck}`,
    ];
    const secrets = game.secrets.join(", ");
    const result = game.won ? guessCount(game.guesses.length) : "Lost";
    return row(journal, game, secrets, [
      h("span", {}, h("b", {}, capitals(secrets)), ` ${result}`),
      h("span.aside", {}, facts.filter(Boolean).join(" · ")),
    ]);
  };
  return panel(
    "played",
    h("h2", {}, "Your games"),
    null,
    h(
      "ol",
      {},
      games.slice(-listed).reverse().map(gameRow),
      unread.slice(0, listed).map(unreadRow),
    ),
    games.length > listed && button(`Show more of the ${whole(games.length)}`, showMore),
  );
}

/**
 * @param {Journal} journal
 * @param {KeptGame | {line: string, guesses: string[]}} game
 * @param {string} name
 * @param {import("../../dom.js").Tree[]} content
 */
function row(journal, game, name, content) {
  const editor = editorOf(game.line);
  if (editor.isOpen) return h("li", { key: game.line }, editor.draw(journal, game));
  const remove = async () => {
    await journal.remove(game.line);
    const removal = journal.stored.removed.findLast(({ line }) => line === game.line);
    tell(`Removed ${name}.`, [], removal && (() => restore(journal, removal)));
  };
  return h(
    "li",
    {},
    "secrets" in game ? h("a", { href: keptLink(game) }, content) : h("div", {}, content),
    iconButton("edit", `Correct ${name}`, () => editor.open()),
    iconButton("close", `Remove ${name}`, remove, ONCE),
  );
}

/**
 * @param {Journal} journal
 * @param {Removal} removal
 */
async function restore(journal, removal) {
  endOutcome();
  const reply = await journal.restore(removal);
  if (reply?.outcome === "practice") tellKept(journal, reply);
}

/**
 * The games that were removed or replaced. They stay until the player erases them.
 * @param {Journal} journal
 */
export function removedList(journal) {
  const { removed } = journal.stored;
  if (!removed.length) return null;
  const item = (/** @type {Removal} */ removal) =>
    h(
      "li",
      {},
      h("div", {}, removal.line),
      button("Bring back", () => restore(journal, removal), { class: "small", ...ONCE }),
    );
  const erase = () => {
    if (!confirm(`Erase ${counted(removed.length, "removed game")} for good?`)) return;
    journal.update(() => ({ removed: [] }));
  };
  return panel(
    "removed",
    [h("h2", {}, "Removed or replaced"), button("Erase", erase, { class: "quiet" })],
    null,
    h("ol", {}, removed.map(item).reverse()),
  );
}
