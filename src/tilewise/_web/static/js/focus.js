/** Where key presses go. */

export const ENTRY = "entry";

/** @param {Element | EventTarget | null} target */
function takesText(target) {
  const field = "input:not([type=file], [type=checkbox]), textarea, dialog";
  return target instanceof Element && target.closest(field) !== null;
}

export function focusEntry() {
  document.getElementById(ENTRY)?.focus({ preventScroll: true });
}

/**
 * Change the page. If that takes the keyboard's focus away with it, the entry gets the focus.
 * @param {() => void} change
 */
export function holdingFocus(change) {
  const held = document.querySelector(":focus-visible");
  change();
  // On a phone that would raise the system's keyboard unasked.
  if (held && !held.isConnected && !isTouch()) focusEntry();
}

/** Typing anywhere goes to the view's entry, and so do the entry's shortcuts. */
export function steerTyping() {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || takesText(event.target)) return;
    const { key, target } = event;
    const command = event.ctrlKey || event.metaKey;
    const types = command ? key === "z" : /^(\S|Dead|Backspace)$/u.test(key);
    if (!types && !(key === "Enter" && target === document.body)) return;
    focusEntry();
    // A row that vanished because Backspace was pressed on a menu would be a surprise.
    if (key !== "Backspace") document.getElementById(ENTRY)?.onkeydown?.(event);
  });
}

const DOUBLE_TAP = 400;

/**
 * A click on a control marked `data-once` changes what lies under the pointer, so the second
 * half of a double click must reach nothing.
 */
export function ignoreDoubleClicks() {
  let first = { once: false, time: 0, x: 0, y: 0 };
  const check = (/** @type {MouseEvent} */ event) => {
    const { timeStamp: time, clientX: x, clientY: y, target } = event;
    // Not every phone counts taps.
    const near = time - first.time < DOUBLE_TAP && Math.hypot(x - first.x, y - first.y) < 16;
    if (first.once && (event.detail > 1 || (isTouch() && event.detail && near))) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = { once: target instanceof Element && !!target.closest("[data-once]"), time, x, y };
    }
  };
  addEventListener("click", check, { capture: true });
}

export const isTouch = () => matchMedia("(pointer: coarse)").matches;

/**
 * For `onmousedown`: a click that leaves the focus where it is, so that typing carries on.
 * @param {Event} event
 */
export const keepFocus = (event) => event.preventDefault();

/**
 * For `onkeydown`: the arrow keys move among rows of tiles or keys, which share one tab stop.
 * @param {KeyboardEvent} event
 */
export function followArrows(event) {
  const forward = /** @type {Element} */ (event.target).closest("[dir=rtl]") ? -1 : 1;
  const across = { ArrowLeft: -forward, ArrowRight: forward }[event.key] ?? 0;
  const down = { ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0;
  if ((across || down) && !event.altKey && !event.metaKey) step(event, across, down);
}

/**
 * @param {KeyboardEvent} event Handled on the element that holds the rows.
 * @param {number} across
 * @param {number} down
 */
function step(event, across, down) {
  const holder = /** @type {Element} */ (event.currentTarget);
  const rows = [...holder.querySelectorAll(".tiles, .keys")]
    .map((row) => [...row.querySelectorAll("button")])
    .filter((buttons) => buttons.length);
  const from = /** @type {HTMLButtonElement} */ (event.target);
  const row = rows.findIndex((buttons) => buttons.includes(from));
  if (row < 0) return;
  event.preventDefault();
  const buttons = rows[row + down] ?? [];
  buttons[Math.min(rows[row].indexOf(from) + across, buttons.length - 1)]?.focus();
}
