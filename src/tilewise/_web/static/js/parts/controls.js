/** Buttons and fields. */

/** @import { Children } from "../dom.js" */

import { h } from "../dom.js";
import { keepFocus } from "../focus.js";

const ICONS = {
  backspace: "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  camera: "M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9v.1",
  chart: "M4 4h16v16H4zM13 4v16M13 12h7",
  close: "M6 6l12 12M18 6L6 18",
  contrast: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 3v18M12 8h8M12 12h9M12 16h8",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  enter: "M19 6v7H5M9 9l-4 4 4 4",
  file: "M12 15V4M8 8l4-4 4 4M5 14v6h14v-6",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1.2-1.5 2M12 16.8v.2",
  hint: "M9.5 20.5h5M9 17c0-2.5-3-3.5-3-7.5a6 6 0 1112 0c0 4-3 5-3 7.5z",
  moon: "M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z",
  paste: "M9 3.5h6v3H9zM9 5H5.5v15.5h13V5H15M9 12h6M9 16h4",
  refused: "M12 3a9 9 0 100 18 9 9 0 000-18zM5.7 5.7l12.6 12.6",
  restart: "M20 12a8 8 0 11-2.5-5.8M18 2.5v4h-4",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  share:
    "M10 14a4 4 0 005.7 0l3.5-3.5a4 4 0 00-5.7-5.7L12 6.3M14 10a4 4 0 00-5.7 0l-3.5 3.5a4 4 0 005.7 5.7l1.5-1.5",
  unseen:
    "M3 12s3-6 9-6 9 6 9 6-3 6-9 6-9-6-9-6zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM5 20L19 4",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const props = { viewBox: "0 0 24 24", "aria-hidden": "true" };
  return h("svg.icon", props, h("path", { d: ICONS[name] }));
}

/**
 * @param {Children} label
 * @param {() => void} onclick
 * @param {Record<string, any>} [props]
 */
export const button = (label, onclick, props) =>
  h("button.button", { type: "button", onclick, ...props }, label);

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => void} onclick
 * @param {Record<string, any>} [props]
 */
export function iconButton(name, label, onclick, props) {
  const named = { type: "button", "aria-label": label, title: label, onclick, ...props };
  return h("button.icon-button", named, icon(name));
}

/**
 * @param {string} label
 * @param {string | undefined} value
 * @param {string[][]} options Pairs of a value and its name.
 * @param {(value: string) => void} onChange
 */
export function choice(label, value = "", options, onChange) {
  const all = options.some(([key]) => key === value) ? options : [...options, [value, value]];
  const onchange = (/** @type {{target: HTMLSelectElement}} */ event) =>
    onChange(event.target.value);
  return h(
    "label.choice",
    {},
    h("span", {}, label),
    h(
      "select",
      { value, onchange, "aria-label": label },
      all.map(([key, name]) => h("option", { value: key }, name)),
    ),
  );
}

/**
 * @param {string} label
 * @param {string | undefined} initial
 * @param {string} placeholder
 * @param {(value: string) => void} onChange
 */
export function typedChoice(label, initial, placeholder, onChange) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    onChange(target.value.trim());
  const input = h("input", { ...WORD_FIELD, placeholder, initial, onchange });
  return h("label.choice.typed", {}, h("span", {}, label), input);
}

/**
 * One of the buttons under the keyboard.
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => void} onclick
 * @param {Record<string, any>} [props]
 */
export const tool = (name, label, onclick, props) =>
  button([icon(name), label], onclick, { class: "quiet", onmousedown: keepFocus, ...props });

/**
 * @param {string} label
 * @param {boolean} on
 * @param {() => void} onclick
 */
export const toggleSwitch = (label, on, onclick) =>
  h(
    "button.switch",
    { type: "button", role: "switch", "aria-checked": String(on), onclick },
    label,
  );

/**
 * A button that opens the system's file picker.
 * @param {Children} label
 * @param {(files: File[]) => void} onPick
 * @param {Record<string, any>} [props] Those of the input.
 */
export function filePicker(label, onPick, props) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    if (target.files?.length) onPick([...target.files]);
    target.value = "";
  };
  return h(
    "label.button.quiet",
    {},
    label,
    h("input.unseen", { type: "file", onchange, ...props }),
  );
}

/** Attributes for a field that takes words, which a browser should not correct. */
export const WORD_FIELD = {
  type: "text",
  dir: "auto",
  autocapitalize: "none",
  autocomplete: "off",
  autocorrect: "off",
  spellcheck: "false",
};
