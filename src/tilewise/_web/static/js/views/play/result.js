/** The end of a game, and the ways to share it. */

/** @import { Match } from "../../types.js" */

import { writeAddress } from "../../address.js";
import { copy } from "../../clipboard.js";
import { h } from "../../dom.js";
import { guessCount, some } from "../../format.js";
import { button } from "../../parts/controls.js";
import { showBoard } from "../../parts/entry.js";
import { redraw } from "../../redraw.js";
import { setup } from "../../setup.js";
import { desk, link, params } from "../../state.js";
import { capitals } from "../../words.js";

let copied = "";

/** Copy a link to the same secret, with none of the guesses that would give it away. */
export async function challenge() {
  const game = desk();
  // The friend needs no file of past answers, since the link holds the secret that they led to.
  const { guesses: _guesses, past: _past, pastname: _pastname, ...clean } = game.state;
  const address = new URL(writeAddress("play", clean), location.href).href;
  const same = "to the same game, without your guesses";
  game.announce(
    (await copy(address)) ? `Copied a link ${same}.` : `Send this link ${same}: ${address}`,
  );
  showBoard();
}

/**
 * Absurdle has no secret to have seen.
 * @param {boolean} replay
 */
const isShareable = (replay) => !replay || setup().absurd;

/**
 * A narrow screen breaks a line between boards, and never inside one.
 * @param {Match} match
 * @param {boolean} replay
 */
export function shareGrid({ share }, replay) {
  const parts = share?.split(/(\s+)/).map((part) => (part.trim() ? h("span", {}, part) : part));
  return isShareable(replay) && h("pre.share", {}, parts);
}

/**
 * @param {Match} match
 * @param {{replay: boolean, newGame(): void}} options
 */
export function result(
  { position: { rows, won, boards }, secrets, spelled, share },
  { replay, newGame },
) {
  const guesses = rows.map((row) => row.guess).join(" ");
  const missed = (spelled ?? []).filter((_, board) => !boards[board].solved).map(capitals);
  const review = link("review", {
    guesses,
    secret: won && boards.length === 1 ? "" : secrets?.join(),
    day: params().day,
    like: params().like,
    practice: "1",
  });
  const copyGrid = async () => {
    if (share && (await copy(share))) copied = share;
    else getSelection()?.selectAllChildren(document.querySelector(".share") ?? document.body);
    redraw();
  };
  const shareable = isShareable(replay);
  return h(
    "section.card.result",
    { role: "alert" },
    h("h2", {}, won ? `Solved in ${guessCount(rows.length)}` : "Out of guesses"),
    won &&
      String(spelled) !== String(guesses.split(" ").at(-1)) &&
      boards.length === 1 &&
      h("p", {}, `It was ${capitals(String(spelled))}.`),
    !won && h("p", {}, `You missed ${some(missed, missed.length, 8)}.`),
    h(
      "div.tools",
      {},
      shareable &&
        button(copied === share ? "Copied" : "Copy result", copyGrid, { class: "primary" }),
      button("Challenge a friend", challenge),
      !setup().absurd && h("a.button", { href: review }, "Review"),
      button("New game", newGame),
    ),
    !shareable &&
      h("p.aside", {}, "You had played this game before, so there is no result to share."),
  );
}
