/** History: the games that the player has kept, and what they add up to. */

/** @import { Position } from "../types.js" */
/** @import { Games } from "./history/shelf.js" */
/** @import { History, PlayedGame } from "../types.js" */

import { h } from "../dom.js";
import { ENTRY } from "../focus.js";
import { counted, guessCount, sentence, whole } from "../format.js";
import { receive } from "../intake.js";
import { button, field, filePicker, form, iconButton } from "../parts/controls.js";
import { pictureButton } from "../parts/picture.js";
import { banner, failure, notice, panel, working } from "../parts/status.js";
import { markedWord } from "../parts/tiles.js";
import { ask } from "../queries.js";
import { redraw } from "../redraw.js";
import { canBeDaily, setup } from "../setup.js";
import { capitals } from "../words.js";
import { addFile, addingOutcome, addPictures, addText } from "./history/adding.js";
import { figuresOf } from "./history/figures.js";
import { playedLink } from "./history/links.js";
import { keepNotes, keptNotes, shelf, storageTrouble } from "./history/shelf.js";

const PAGE = 10; // Games listed at first.

let listed = PAGE;
/** @type {{game: string, reply: History} | undefined} Stays on show while more is reviewed. */
let latest;
/** @type {{games: Games, line: string, index: number} | null} */
let removed = null;

receive("history", { pictures: addPictures, text: addText, file: addFile });

/** @param {Position} start */
export function history(start) {
  const games = shelf();
  const count = games.lines.length;
  return [
    h(
      "div.history-tools",
      {},
      pictureButton({ multiple: true, label: "Screenshots" }),
      filePicker("Import", ([file]) => addFile(file)),
      button("Export", () => download(games.text), { class: "quiet", disabled: !count }),
    ),
    form(
      ({ line }) => addText(line),
      field("Or type a game's guesses", "", {
        id: ENTRY,
        name: "line",
        required: true,
        placeholder: canBeDaily() && "adieu house rupee fluke",
        key: count,
      }),
      h("button.button", {}, "Add"),
    ),
    storageTrouble(games),
    addingOutcome(),
    count ? analysis(games, start) : invitation(),
    removal(),
  ];
}

/**
 * The engine reviews a few games for each request, and each reply's notes make the next one.
 * @param {Games} games
 * @param {Position} start
 */
function analysis(games, start) {
  const judged = { ...games.game, past: setup().past };
  const next = () => ask("history", { game: judged, text: games.text, notes: keptNotes() });
  const game = JSON.stringify(judged);
  let query = next();
  if (query.reply) latest = { game, reply: query.reply };
  if (query.reply && keepNotes(query.reply.notes)) query = next();
  const reply = latest?.game === game ? latest.reply : undefined;
  const total = games.lines.length;
  const progress = { ...query, progress: reply && 1 - reply.waiting / total };
  const unread = reply?.warnings ?? [];
  return h(
    "div.overview",
    {},
    failure(query.failure),
    query.pending &&
      reply?.waiting !== 0 &&
      working(progress, `Reviewing ${counted(total, "game")}`),
    unread.length > 0 &&
      notice(
        "note",
        h(
          "p",
          {},
          `These settings leave out ${counted(unread.length, "game")}. `,
          sentence(unread[0]),
        ),
      ),
    reply?.figures && figuresOf(reply.figures, reply.games, start.limit ?? 6),
    reply?.figures && gameList(games, reply.games),
  );
}

/**
 * @param {Games} games
 * @param {PlayedGame[]} played
 */
function gameList(games, played) {
  const showMore = () => {
    listed *= 5;
    redraw();
  };
  const line = (/** @type {PlayedGame} */ game) => {
    const result = game.won ? guessCount(game.guesses.length) : "Lost";
    const facts = [
      game.label,
      game.hard && "hard mode",
      `skill ${game.skill}`,
      `luck ${game.luck}`,
    ];
    return h(
      "li",
      {},
      h(
        "a",
        { href: playedLink(game) },
        h("span", {}, h("b", {}, capitals(game.secret)), ` ${result}`),
        h("span.aside", {}, facts.filter(Boolean).join(", ")),
      ),
      iconButton("close", `Remove ${game.secret}`, () => remove(games, game.line), {
        "data-once": true,
      }),
    );
  };
  return panel(
    "played",
    h("h2", {}, "Your games"),
    null,
    h("ol", {}, played.slice(-listed).reverse().map(line)),
    played.length > listed && button(`Show more of the ${whole(played.length)}`, showMore),
  );
}

/**
 * @param {Games} games
 * @param {string} line
 */
function remove(games, line) {
  const index = games.lines.lastIndexOf(line);
  if (index < 0) return;
  removed = { games, line, index };
  games.lines = games.lines.filter((_, at) => at !== index);
}

function removal() {
  if (!removed) return null;
  const { games, line, index } = removed;
  const forget = () => {
    removed = null;
  };
  const restore = () => {
    forget();
    games.lines = [...games.lines.slice(0, index), line, ...games.lines.slice(index)];
  };
  const text = h("p", {}, `Removed ${line}.`);
  return h("div.removal", {}, banner("note", forget, text, button("Bring it back", restore)));
}

/** @param {string} text */
function download(text) {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  anchor.download = "tilewise-history.txt";
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

function invitation() {
  return h(
    "div.invitation",
    {},
    markedWord("habit", ".y.GG"),
    h("h2", {}, "Which habits cost you guesses?"),
    h(
      "p",
      {},
      "Add screenshots of your games, as many as you like, or save games from Review. ",
      "They stay in this browser.",
    ),
  );
}
