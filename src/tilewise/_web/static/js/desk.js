/** All that one view holds: its state, the states before it, and the actions that still wait. */

/** @import { State } from "./address.js" */

import { freshState, isSame, stateOf } from "./address.js";
import { today } from "./days.js";
import { EACH_TAB, recall, remember } from "./storage.js";

/** @typedef {Record<string, string | null | undefined>} Changes An empty value removes its key. */
/** @typedef {"push" | "replace"} Entry How a change enters the browser's history. */
/** @typedef {{text: string, tone: "note" | "trouble", earlier?: State}} Message */
/** @typedef {(game: Desk, signal: AbortSignal) => void | Promise<void>} Action */

/** These keys are the view's settings. The rest are its game. */
export const SETTINGS = `game boards absurd length list file name language encoding tiles key
  mode puzzle past pastname familiar by refused`.split(/\s+/);

const UNDO_DEPTH = 100;
/** The settings that say how a guess is spelled. */
const SPELLING = ["game", "length", "list", "file", "language", "tiles"];

const blankDraft = () => ({
  text: "",
  complaint: "",
  /** @type {number | null} The row whose word is being replaced. */
  editing: null,
});

/**
 * @template T
 * @param {Readonly<Record<string, T>>} state
 * @param {boolean} wanted Whether to return the settings, or the game.
 */
const part = (state, wanted) =>
  Object.fromEntries(Object.entries(state).filter(([key]) => SETTINGS.includes(key) === wanted));

/** @param {State} state */
export const settingsOf = (state) => part(state, true);

/** @param {State} state */
export const hasRows = ({ clues, marks, guesses }) => Boolean(clues || marks || guesses);

/**
 * @param {unknown} value
 * @returns {value is State}
 */
const isState = (value) =>
  value instanceof Object && Object.values(value).every((each) => typeof each === "string");

export class Desk {
  /** What is being typed. */
  draft = blankDraft();
  /** @type {Message | null} It stands until the next action. */
  message = null;
  /** @type {State | null} The state before the latest run of changes to the settings. */
  carried = null;
  /** It counts the times that another game, or other settings, took this one's place. */
  era = 0;
  /** @type {{action: Action, word?: string}[]} */
  waiting = [];
  /** @type {string | null | undefined} When the player last added to this game. Null after a link. */
  #played;
  #stop = new AbortController();
  #step = "";
  /** @type {string} The last date on which the view was set to that day's puzzle. */
  #day;
  #onChange;

  /**
   * @param {string} view
   * @param {(desk: Desk, entry?: Entry) => void} onChange
   */
  constructor(view, onChange) {
    const { states: kept, day, played } = recall(`tilewise.${view}`, EACH_TAB) ?? {};
    const states = Array.isArray(kept) ? kept.filter(isState) : [];
    this.view = view;
    this.state = states.pop() ?? freshState();
    this.earlier = states;
    this.#day = day ?? today();
    this.#played = played;
    this.#onChange = onChange;
    this.draft.text = String(recall(`tilewise.${view}.typed`, ["sessionStorage"]) ?? "");
  }

  /** @param {string} key */
  list(key) {
    return (this.state[key] ?? "").split(" ").filter(Boolean);
  }

  /**
   * The tiles of a row that a screenshot left in doubt.
   * @param {number} row
   */
  doubts(row) {
    const all = this.list("doubts").map((doubt) => doubt.split(".").map(Number));
    return all.filter(([at]) => at === row).map(([, place]) => place);
  }

  /**
   * Change the game, as one action that Undo takes back.
   * @param {Changes} changes
   * @param {string} [step] Successive changes of one step share an entry in the browser's history.
   */
  go(changes, step = "") {
    const entry = step && step === this.#step ? "replace" : "push";
    this.#played = today();
    this.#advance(stateOf({ ...this.state, ...changes }), entry);
    this.#step = step;
  }

  /**
   * Change the game for good: neither Undo nor Back takes it back.
   * @param {Changes} changes
   */
  commit(changes) {
    this.carried = this.message = null;
    this.#played = today();
    this.settle(changes);
  }

  /**
   * Fill in or correct the state, as part of the action that led to it.
   * @param {Changes} changes
   */
  settle(changes) {
    this.#show(stateOf({ ...this.state, ...changes }), "replace");
  }

  /**
   * Change settings. Each change in a run starts from the game as it was before the first,
   * so what one of them sets aside comes back by itself once it fits again.
   * @param {Changes} changes
   */
  configure(changes) {
    const carried = this.carried ?? this.state;
    this.beginEra();
    this.#advance(stateOf({ ...settingsOf(this.state), ...part(carried, false), ...changes }));
    this.carried = stateOf({ ...carried, ...part(changes, false) });
    if (this.draft.editing !== null || SPELLING.some((key) => key in changes)) this.#clearDraft();
  }

  /**
   * Take back a change of settings that the game cannot go on under.
   * @param {string} reason
   */
  refuse(reason) {
    this.carried = null;
    this.#show(this.earlier.pop() ?? this.state, "replace");
    this.announce(reason, { tone: "trouble" });
  }

  /**
   * Put another game in this one's place. What was meant for this one is called off.
   * @param {Changes} state
   * @param {Entry} [entry]
   */
  replace(state, entry) {
    this.#callOff();
    this.beginEra();
    this.#advance(stateOf(state), entry);
  }

  /** @param {State} state One from an address, which may be someone else's game. */
  open(state) {
    this.#played = null;
    this.replace(state, "replace");
  }

  /** What comes next is another game, and no correction of this one. */
  beginEra() {
    this.era++;
  }

  get isOwn() {
    return this.#played !== null;
  }

  /**
   * Begin a game with the same settings, on today's puzzle unless the player chose the day.
   * @param {Changes} [game]
   */
  startOver(game) {
    const settings = settingsOf(this.state);
    const puzzle = settings.puzzle === this.#day ? today() : settings.puzzle;
    this.replace({ ...settings, puzzle, ...game });
  }

  /**
   * What an address with no state means: the game that was played today, or else a new one.
   * @returns {State}
   */
  get todays() {
    if (this.#played === today() && hasRows(this.state)) return this.state;
    const states = [...this.earlier, this.state];
    const left = states.findLast(({ puzzle }) => puzzle === this.#day) ?? {};
    const isToday = left.puzzle === today() && !left.day;
    return isToday ? left : { ...settingsOf(left), ...freshState() };
  }

  /** After a night away, move on to today's puzzle. A game that was begun keeps its own day. */
  wake() {
    const { puzzle, day = puzzle, seed } = this.state;
    if (puzzle !== this.#day || puzzle === today()) return;
    this.settle({ puzzle: today(), day: seed || hasRows(this.state) ? day : null });
  }

  forget() {
    this.earlier = [];
    this.settle({});
  }

  get canUndo() {
    return Boolean(this.draft.text || this.waiting.length || this.earlier.length);
  }

  /** Take back what is typed or waiting, or else the last action. */
  undo() {
    const unfinished = this.draft.text || this.waiting.length > 0;
    this.#callOff();
    this.carried = this.message = null;
    this.#step = "";
    this.#show((!unfinished && this.earlier.pop()) || this.state, "push");
  }

  /**
   * @param {string} text
   * @param {Partial<Message>} [more] With `earlier`, the message offers that state back.
   */
  announce(text, more) {
    this.message = { text, tone: "note", ...more };
    this.#onChange(this);
  }

  /** @param {Partial<ReturnType<typeof blankDraft>>} changes */
  write(changes) {
    this.draft = { ...this.draft, complaint: "", ...changes };
    // A phone often reloads a tab while the player is away in the game.
    const { text, editing } = this.draft;
    remember(`tilewise.${this.view}.typed`, editing === null ? text : "", ["sessionStorage"]);
    this.#onChange(this);
  }

  /**
   * Run an action after those that came before it, whichever view is then on show. If the game
   * is replaced first, the action's signal is aborted and what it still does reaches no desk.
   * @param {Action} action
   * @param {string} [word] The guess that it will play, to show meanwhile.
   */
  async act(action, word) {
    const { waiting } = this;
    const { signal } = this.#stop;
    this.#onChange(this);
    if (waiting.push({ action, word }) > 1) return;
    while (waiting.length && !signal.aborted) {
      try {
        const running = waiting[0].action(this.#until(signal), signal);
        if (running) await running;
      } catch (error) {
        if (!signal.aborted) reportError(error);
      }
      waiting.shift();
      this.#onChange(this);
    }
  }

  /** @param {AbortSignal} signal */
  #until(signal) {
    return new Proxy(this, {
      get: (desk, name) => {
        signal.throwIfAborted();
        const member = Reflect.get(desk, name);
        return member instanceof Function ? member.bind(desk) : member;
      },
    });
  }

  #callOff() {
    this.#stop.abort();
    this.#stop = new AbortController();
    this.waiting = [];
    this.#clearDraft();
  }

  #clearDraft() {
    this.write(blankDraft());
  }

  /**
   * @param {State} state
   * @param {Entry} entry
   */
  #advance(state, entry = "push") {
    if (!isSame(state, this.state)) this.earlier = [...this.earlier, this.state].slice(-UNDO_DEPTH);
    this.carried = this.message = null;
    this.#step = "";
    this.#show(state, entry);
  }

  /**
   * @param {State} state
   * @param {Entry} entry
   */
  #show(state, entry) {
    this.state = state;
    if (state.puzzle === today()) this.#day = today();
    const states = [...this.earlier, state];
    remember(`tilewise.${this.view}`, { day: this.#day, played: this.#played, states }, EACH_TAB);
    this.#onChange(this, entry);
  }
}
