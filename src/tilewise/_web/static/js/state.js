/** A desk for each view. The address mirrors the one on show, and links and Back lead to others. */

/** @import { Action, Changes, Entry } from "./desk.js" */

import { isSame, readAddress, stateOf, VIEWS, writeAddress } from "./address.js";
import { Desk, hasRows, settingsOf } from "./desk.js";
import { redraw } from "./redraw.js";

/** Marks the entries of the browser's history that the page has shown. */
const VISITED = "visited";

/** @type {Map<string, Desk>} */
const desks = new Map();
let shown = VIEWS[0];
let returned = false;

export const desk = (view = shown) => /** @type {Desk} */ (desks.get(view));
export const currentView = () => shown;
export const params = () => desk().state;

/** Whether Back, Forward or a reload led here, rather than a link. */
export const hasReturned = () => returned;

/** @type {(key: string) => string[]} */
export const listParam = (key) => desk().list(key);
/** @type {(changes: Changes, step?: string) => void} */
export const go = (changes, step) => desk().go(changes, step);
/** @type {(changes: Changes) => void} */
export const settle = (changes) => desk().settle(changes);
/** @type {(action: Action) => Promise<void>} */
export const act = (action) => desk().act(action);
/** @type {(changes: Changes) => Promise<void>} */
export const configure = (changes) => act((game) => game.configure(changes));
/** @type {(text: string) => void} */
export const announce = (text) => desk().announce(text, { earlier: desk().earlier.at(-1) });

/**
 * A link to a game under this view's settings or, with no game, to a view as it was left.
 * @param {string} view
 * @param {Changes} [game]
 */
export function link(view, game) {
  if (!game) return writeAddress(view, desk(view).state);
  const { by } = desk(view).state;
  return writeAddress(view, stateOf({ ...game, ...settingsOf(params()), by }));
}

/**
 * @param {Desk} changed
 * @param {Entry} [entry]
 */
function mirror({ view, state }, entry) {
  redraw();
  if (!entry || view !== shown) return;
  const address = writeAddress(view, state);
  if (entry === "push" && address !== location.hash) history.pushState(VISITED, "", address);
  else history.replaceState(VISITED, "", address);
}

function arrive() {
  const { view, state, bare } = readAddress(location.hash);
  const target = desk(view);
  const earlier = target.state;
  const isGame = ["assist", "play"].includes(view);
  returned = history.state === VISITED;
  shown = view;
  // A bookmark, a new tab and the installed app all carry on with today's game.
  const wanted = bare && isGame && !returned ? target.todays : state;
  if (isSame(wanted, earlier)) return mirror(target, "replace");
  if (returned) return target.replace(wanted, "replace");
  // Yesterday's solved puzzle is not missed.
  const missed = target.isOwn && hasRows(earlier) && !(bare && /=G+$/.test(earlier.clues));
  target.open(wanted);
  // Undo would only empty the linked game, if nothing was played before it.
  if (!target.earlier.some(hasRows)) target.forget();
  if (isGame && missed) target.announce("Your earlier game was put aside.", { earlier });
}

/** Read what each view held when the page was last open, and then the address. */
export function openDesks() {
  for (const view of VIEWS) desks.set(view, new Desk(view, mirror));
  arrive();
  // A link means the day that it names.
  for (const view of VIEWS) if (view !== shown || returned) desk(view).wake();
}

// A phone keeps the page open for days.
document.addEventListener("visibilitychange", () => {
  for (const each of desks.values()) each.wake();
});

addEventListener("hashchange", () => {
  arrive();
  if (!returned) scrollTo(0, 0);
});
