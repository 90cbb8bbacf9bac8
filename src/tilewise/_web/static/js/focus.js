/** Where key presses go. */

export const ENTRY = "entry";

/** @param {Element | EventTarget | null} target */
function takesText(target) {
  const field = "input:not([type=file]), dialog";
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
  if (held && !held.isConnected) focusEntry();
}

/** Typing or pasting anywhere goes to the view's entry. */
export function steerTyping() {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || takesText(event.target)) return;
    const types = /^(\S|Dead|Backspace)$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
    const pastes = event.key === "v" && (event.ctrlKey || event.metaKey);
    if (types || pastes || (event.key === "Enter" && event.target === document.body)) focusEntry();
  });
}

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
  const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0;
  const down = { ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0;
  if ((across || down) && !event.altKey && !event.metaKey) step(event, across, down);
}

/**
 * @param {KeyboardEvent} event Handled on the element that holds the rows.
 * @param {number} across
 * @param {number} down
 */
export function step(event, across, down) {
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
