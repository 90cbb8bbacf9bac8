/** The name, the views and the switches that belong to no game. */

import { VIEWS } from "../address.js";
import { h } from "../dom.js";
import { prefers, toggle } from "../preferences.js";
import { currentView, link } from "../state.js";
import { iconButton } from "./controls.js";
import { openHelp } from "./help.js";

/** @param {string} view */
export const title = (view) => view[0].toUpperCase() + view.slice(1);

export function header() {
  const tabs = VIEWS.map((view) =>
    h("a", { href: link(view), "aria-current": view === currentView() && "page" }, title(view)),
  );
  const logo = document.querySelector("link[rel=icon]")?.getAttribute("href");
  return h(
    "header.top",
    {},
    h("span.brand", {}, h("img", { src: logo, alt: "" }), h("span", {}, "tilewise")),
    h("nav", { "aria-label": "Views" }, tabs),
    h(
      "div.switches",
      {},
      iconButton("contrast", "High contrast", () => toggle("contrast"), {
        "aria-pressed": String(prefers("contrast")),
      }),
      iconButton("moon", "Dark theme", () => toggle("dark"), {
        "aria-pressed": String(prefers("dark")),
      }),
      iconButton("help", "Help", openHelp),
    ),
  );
}
