/** History: the games that the player has kept, and what they add up to. */

/** @import { Position } from "../types.js" */

import { h } from "../dom.js";
import { ENTRY } from "../focus.js";
import { counted } from "../format.js";
import { receive, takeClipboard } from "../intake.js";
import { backupButton, copyBackup, download, safetyNotice } from "../journal/backup.js";
import { Journal } from "../journal/journal.js";
import { complain } from "../journal/keeping.js";
import { isApp } from "../journal/persistence.js";
import { storage } from "../journal/store.js";
import { button, filePicker } from "../parts/controls.js";
import { pictureButton } from "../parts/picture.js";
import { banner, failure, panel, working } from "../parts/status.js";
import { markedWord } from "../parts/tiles.js";
import { params } from "../state.js";
import { recall, remember } from "../storage.js";
import { addFile, addPictures, addText } from "./history/adding.js";
import { chat } from "./history/chat.js";
import { editorOf } from "./history/editor.js";
import { figuresOf } from "./history/figures.js";
import { gameList, removedList } from "./history/games.js";
import { otherJournals } from "./history/others.js";
import { outcomeBanner, tellKept } from "./history/outcome.js";
import { practice } from "./history/practice.js";
import { askReviewed } from "./history/reviewing.js";

const DECLINED = "tilewise.undated";

let fieldTakesPastes = false;

receive("history", { pictures: addPictures, text: addText, file: addFile });

/** @param {Position} start */
export function history(start) {
  if (!storage.isOpen) return null;
  const journal = new Journal();
  if (params().show === "practice") return practice(journal);
  const table = chat();
  if (table) return table;
  const typing = editorOf();
  const hasGames = journal.stored.lines.length > 0;
  return [
    h(
      "div.history-tools",
      {},
      pictureButton({ multiple: true, label: "Screenshots" }),
      filePicker("Import", ([file]) => addFile(file)),
      button("Paste", paste, { class: "quiet" }),
      button("Type", () => type(), { class: "quiet", "aria-expanded": String(typing.isOpen) }),
    ),
    typing.isOpen && typing.draw(journal, {}, { id: ENTRY, "data-intake": fieldTakesPastes }),
    safetyNotice(),
    otherJournals(journal.name),
    hasGames ? overview(journal, start) : invitation(),
    removedList(journal),
    hasGames && safekeeping(journal),
    outcomeBanner(),
  ];
}

function type(forPaste = false) {
  editorOf().open();
  fieldTakesPastes = forPaste;
  queueMicrotask(() => document.getElementById(ENTRY)?.focus());
}

/** Where the page may not read the clipboard, a field takes the paste. */
async function paste() {
  if (!(await takeClipboard())) type(true);
}

/**
 * @param {Journal} journal
 * @param {Position} start
 */
function overview(journal, start) {
  const { shown: contents, failure: unopened } = journal.contents();
  const query = contents?.games.length ? askReviewed("history", journal) : undefined;
  const reviewed = query?.shown;
  const label = `Reviewing ${counted(journal.stored.lines.length, "game")}`;
  const isBusy = query ? query.pending && reviewed?.waiting !== 0 : !contents && !unopened;
  return h(
    "div.overview",
    {},
    failure(unopened ?? query?.failure),
    contents && offer(journal, contents.offers),
    isBusy && working(query ?? { pending: true }, label),
    h(
      "div.figures",
      {},
      contents &&
        reviewed?.figures &&
        figuresOf(reviewed.figures, contents.games, start.limit ?? 6),
    ),
    contents && gameList(journal, contents, reviewed?.games ?? []),
  );
}

/**
 * @param {Journal} journal
 * @param {string[]} offers
 */
function offer(journal, offers) {
  const declined = new Set(recall(DECLINED));
  const open = offers.filter((line) => !declined.has(line));
  if (!open.length) return null;
  const accept = () =>
    journal.keep({ more: open.join("\n") }).then((reply) => tellKept(journal, reply), complain);
  const [text, label] =
    open.length === 1
      ? ["One game has no day, but its secret was a daily answer.", "Give it that day"]
      : [
          `${open.length} games have no day, but their secrets were daily answers.`,
          "Give them those days",
        ];
  const decline = () => remember(DECLINED, offers);
  return banner("note", decline, h("p", {}, text), button(label, accept, { class: "primary" }));
}

/** @param {Journal} journal */
function safekeeping(journal) {
  return panel(
    "safekeeping",
    h("h2", {}, "Keep them safe"),
    null,
    h(
      "p",
      {},
      "Your games are on this device only. Import takes a backup in again. ",
      !isApp() &&
        "The app on a home screen may start empty: copy the games here, and paste them there.",
    ),
    h(
      "div.keeping",
      {},
      backupButton(),
      !isApp() && button("Copy for the app", copyBackup),
      button("Export", () => download("tilewise-history.txt", journal.text)),
    ),
  );
}

function invitation() {
  const fromBrowser = "Are your games in the browser? Tap Copy for the app there, and Paste here.";
  return h(
    "div.invitation",
    {},
    markedWord("habit", ".y.GG"),
    h("h2", {}, "Are you improving?"),
    h("p", {}, "Daily games that you finish in Assist are kept here. Screenshots add older ones."),
    h("p", {}, "Or import your group chat, to see who plays best. Nothing leaves this device."),
    isApp() && h("p", {}, fromBrowser),
  );
}
