/**
 * The journals in IndexedDB. Each change is one transaction, so tabs cannot collide. What cannot
 * be stored stays in memory, and is tried again with the next change.
 */

import { chores } from "../queries.js";
import { redraw } from "../redraw.js";

/**
 * A stored format: every later version must open it.
 * @typedef {object} Stored
 * @property {string[]} lines Those of a history file.
 * @property {Removal[]} removed The latest is last.
 * @property {string[]} notes The engine's reviews, which spare it the work next time.
 * @property {string} drills The engine's record of Practice.
 */
/** @typedef {{line: string, index: number}} Removal */
/** @typedef {(journal: Stored) => Partial<Stored>} Edit */

const DATABASE = "tilewise.journals";
const STORE = "journals";
/** An earlier release kept each journal's text in localStorage, under this and then its name. */
const OLD_PREFIX = "tilewise.games";

/** @type {Stored} */
const EMPTY = { lines: [], removed: [], notes: [], drills: "" };

/** @type {Map<string, Stored>} As they were last read, with the edits that wait. */
let journals = new Map();
/** @type {Map<string, Edit[]>} */
const unstored = new Map();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
const otherTabs = new BroadcastChannel(DATABASE);

export const storage = {
  isOpen: false,
  /** @type {"blocked" | "full" | null} */
  trouble: null,
};

/** @param {string} name */
export const stored = (name) => journals.get(name) ?? EMPTY;

export const storedNames = () => [...journals.keys()].sort();

/**
 * Run a task after those before it. The page counts as waiting until all are done.
 * @template T
 * @param {() => Promise<T>} task
 */
export function inTurn(task) {
  const turn = queue.then(task).finally(() => {
    chores.delete(turn);
    redraw();
  });
  chores.add(turn);
  queue = turn.catch(() => {});
  redraw();
  return turn;
}

/**
 * Safari drops a connection while the page is in the background, so none is kept open.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => void} work
 * @returns {Promise<void>}
 */
function transact(mode, work) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction(STORE, mode, { durability: "strict" });
        transaction.oncomplete = () => resolve();
        transaction.onabort = () => reject(transaction.error);
        work(transaction.objectStore(STORE));
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  });
}

/** @type {(journal: Stored, edit: Edit) => Stored} */
const edited = (journal, edit) => ({ ...journal, ...edit(journal) });

/** @type {(name: string, found?: Stored) => Stored} */
const withUnstored = (name, found) =>
  (unstored.get(name) ?? []).reduce(edited, { ...EMPTY, ...found });

/**
 * Change a journal as it is now stored, whichever tab wrote it last. Call it in a turn.
 * @param {string} name
 * @param {Edit} edit
 * @param {string[]} [basis] The lines for which the edit was worked out.
 * @returns {Promise<boolean>} False, with nothing changed, if the lines are no longer those.
 */
export async function write(name, edit, basis) {
  let [journal, fits] = [stored(name), true];
  /** @type {unknown} */
  let refusal;
  try {
    await transact("readwrite", (store) => {
      const reading = store.get(name);
      reading.onsuccess = () => {
        journal = withUnstored(name, reading.result);
        fits = !basis || basis.join("\n") === journal.lines.join("\n");
        try {
          store.put(fits ? edited(journal, edit) : journal, name);
        } catch (error) {
          refusal = error;
          store.transaction.abort();
        }
      };
    });
    unstored.delete(name);
    if (!unstored.size) storage.trouble = null;
    otherTabs.postMessage(name);
  } catch (error) {
    if (fits) unstored.set(name, [...(unstored.get(name) ?? []), edit]);
    const cause = refusal ?? error;
    const isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
    storage.trouble = isFull ? "full" : "blocked";
  }
  journals.set(name, fits ? edited(journal, edit) : journal);
  return fits;
}

async function readAll() {
  const found = new Map([...unstored.keys()].map((name) => [name, withUnstored(name)]));
  try {
    await transact("readonly", (store) => {
      const [names, values] = [store.getAllKeys(), store.getAll()];
      values.onsuccess = () => {
        for (const [at, name] of names.result.map(String).entries()) {
          found.set(name, withUnstored(name, values.result[at]));
        }
      };
    });
    journals = found;
  } catch {
    storage.trouble = "blocked";
  }
}

/** @param {string[]} lines */
export const textOf = (lines) => lines.map((line) => `${line}\n`).join("");

/** @param {string} text */
export const linesOf = (text) => text.split("\n").filter(Boolean);

/**
 * An edit that adds the lines which a journal lacks, as they are. Doing it twice changes nothing.
 * @param {string} text
 * @returns {Edit}
 */
export const merging = (text) => (journal) => {
  const kept = new Set(journal.lines);
  return {
    lines: [...journal.lines, ...linesOf(text).filter((line) => !kept.has(line))],
  };
};

/** The old copy goes only once the new one is safely stored. */
async function migrate() {
  for (const key of Object.keys(localStorage).filter((each) => each.startsWith(OLD_PREFIX))) {
    const [name, text] = [key.slice(OLD_PREFIX.length + 1), localStorage.getItem(key) ?? ""];
    if (!unstored.has(name)) await write(name, merging(text));
    if (!unstored.has(name) && localStorage.getItem(key) === text) localStorage.removeItem(key);
  }
  localStorage.removeItem("tilewise.notes");
}

export const openJournals = () =>
  inTurn(async () => {
    await readAll();
    await migrate().catch(() => {}); // Where localStorage is forbidden, it holds nothing.
    storage.isOpen = true;
  });

otherTabs.onmessage = () => inTurn(readAll);
// A tab that was asleep has missed the messages.
document.addEventListener("visibilitychange", () => document.hidden || openJournals());
openJournals();
