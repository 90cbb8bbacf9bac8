/** Forms. What is typed in one outlasts other views, and a reload, as phones often do unasked. */

import { h } from "../dom.js";
import { redraw } from "../redraw.js";
import { recall, remember } from "../storage.js";
import { WORD_FIELD } from "./controls.js";

export class Form {
  #key;
  #onInput;

  /**
   * @param {string} name
   * @param {() => void} [onInput]
   */
  constructor(name, onInput) {
    this.#key = `tilewise.form.${name}`;
    this.#onInput = onInput;
  }

  /** @returns {Record<string, {initial: unknown, typed: unknown}>} By the field's name. */
  get #unsent() {
    return recall(this.#key, ["sessionStorage"]) ?? {};
  }

  set #unsent(fields) {
    remember(this.#key, fields, ["sessionStorage"]);
  }

  get isBegun() {
    return Object.keys(this.#unsent).length > 0;
  }

  forget() {
    this.#unsent = {};
  }

  /**
   * @param {string} label
   * @param {string} initial When it changes, it takes the place of what was typed.
   * @param {{name: string} & Record<string, any>} props
   */
  field(label, initial, props) {
    const { shown, oninput } = this.#follow(props.name, initial, "value");
    const input = h("input", { ...WORD_FIELD, ...props, initial: shown, oninput });
    return h("label.field", {}, h("span", {}, label), input);
  }

  /** @type {(label: string, name: string, initial: boolean) => import("../dom.js").Tree} */
  checkbox(label, name, initial) {
    const { shown: checked, oninput } = this.#follow(name, initial, "checked");
    return h("label.check", {}, h("input", { type: "checkbox", name, checked, oninput }), label);
  }

  /**
   * @param {(values: Record<string, string>) => void} onSend
   * @param {...import("../dom.js").Children} children
   */
  draw(onSend, ...children) {
    const onsubmit = (/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) => {
      event.preventDefault();
      const entries = [...new FormData(event.target)];
      onSend(Object.fromEntries(entries.map(([name, value]) => [name, String(value).trim()])));
    };
    return h("form.card.form", { onsubmit, key: this.#key }, ...children);
  }

  /**
   * @param {string} name
   * @param {unknown} initial
   * @param {"value" | "checked"} property
   */
  #follow(name, initial, property) {
    const { [name]: own, ...others } = this.#unsent;
    if (own && own.initial !== initial) this.#unsent = others;
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      this.#unsent = { ...this.#unsent, [name]: { initial, typed: target[property] } };
      this.#onInput?.();
      redraw();
    };
    return { shown: own?.initial === initial ? own?.typed : initial, oninput };
  }
}
