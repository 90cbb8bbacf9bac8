/** All the journals as one text, to keep safe or to carry to the app on the home screen. */

import { copy } from "../clipboard.js";
import { today } from "../days.js";
import { h } from "../dom.js";
import { button } from "../parts/controls.js";
import { banner, notice } from "../parts/status.js";
import { redraw } from "../redraw.js";
import { desk } from "../state.js";
import { Journal, setupOf } from "./journal.js";
import { askToPersist, endWarning, takeWarning } from "./persistence.js";
import { linesOf, merging, storage, stored, storedNames, textOf } from "./store.js";

/** To a reader of history files this is a comment. The journal's name follows it. */
const HEADING = "# tilewise journal";
/** So is this. A line of the record of Practice follows it. */
const DRILL = "# practised ";

const backupText = () =>
  textOf(
    storedNames()
      .filter((name) => stored(name).lines.length)
      .flatMap((name) => [
        `${HEADING} ${name}`.trim(),
        ...stored(name).lines,
        ...linesOf(stored(name).drills).map((line) => DRILL + line),
      ]),
  );

/** @param {string} text */
export const isBackup = (text) => text.trimStart().startsWith(HEADING);

/**
 * Each line begins with its date, and of two about one position the engine goes by the last.
 * @param {string[]} more
 * @returns {import("./store.js").Edit}
 */
const mergingDrills = (more) => (journal) => ({
  drills: textOf([...new Set([...linesOf(journal.drills), ...more])].sort()),
});

/**
 * Add each journal in a backup to its own. It is taken in as it is if the journal here is
 * empty, or if it cannot be read for want of its word file.
 * @param {string} text
 * @returns {Promise<number>} How many games were added.
 */
export async function restoreBackup(text) {
  let added = 0;
  for (const part of text.replaceAll("\r", "").split(HEADING).slice(1)) {
    const [name, ...all] = part.split("\n").map((line) => line.trim());
    const lines = all.filter((line) => !line.startsWith(DRILL));
    const drills = all
      .filter((line) => line.startsWith(DRILL))
      .map((line) => line.slice(DRILL.length));
    const journal = new Journal(setupOf(name));
    const before = journal.stored.lines.length;
    const reply = before ? await journal.keep({ more: lines.join("\n") }).catch(() => null) : null;
    const unread = reply?.unread.map(({ line }) => lines[line - 1]) ?? lines;
    await journal.update(merging(unread.join("\n")));
    await journal.update(mergingDrills(drills));
    added += journal.stored.lines.length - before;
  }
  await askToPersist();
  return added;
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

export const backupButton = () =>
  button("Back up", () => {
    download(`tilewise-backup-${today()}.txt`, backupText());
    endWarning();
    redraw();
  });

/** An app on an iPhone's home screen shares no storage with Safari, but it shares the clipboard. */
export async function copyBackup() {
  if (await copy(backupText())) desk().announce("Copied. Open History in the app, and tap Paste.");
  else desk().announce("The page may not copy here. Tap Back up, and Import in the app.");
}

const TROUBLES = {
  blocked: "This browser does not let the page store anything",
  full: "This browser's storage is full",
};

/** What the player must know of how safe the games are. */
export function safetyNotice() {
  if (storage.trouble) {
    const text = `${TROUBLES[storage.trouble]}, so new games last only until the page is closed.`;
    return notice("trouble", h("p", {}, text), backupButton());
  }
  const text = "Your games are kept, but this browser may erase them after a week away.";
  return takeWarning() && banner("note", endWarning, h("p", {}, text), backupButton());
}
