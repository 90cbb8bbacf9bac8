/** Draws the page. */

/** @import { Children } from "./dom.js" */
/** @import { Position } from "./types.js" */

import { currentView, resetSettings } from "./address.js";
import { h, render } from "./dom.js";
import { holdingFocus, steerTyping } from "./focus.js";
import { sentence } from "./format.js";
import { button } from "./parts/controls.js";
import { header, title } from "./parts/header.js";
import { help } from "./parts/help.js";
import { misfitClues, misfitValue } from "./parts/misfits.js";
import { settings } from "./parts/settings.js";
import { failure, notice, working } from "./parts/status.js";
import { acceptDrops, dropZone, fileTrouble } from "./parts/wordfile.js";
import { applyPreferences } from "./preferences.js";
import { ask, sweep } from "./queries.js";
import { drawWith } from "./redraw.js";
import { setup } from "./setup.js";
import { assist } from "./views/assist.js";
import { explore } from "./views/explore.js";
import { play } from "./views/play.js";
import { review } from "./views/review.js";

/**
 * Each is given the position before any guess.
 * @type {Record<string, (start: Position) => Children>}
 */
const views = { assist, review, play, explore };

/** @param {string[]} warnings */
function skipped(warnings) {
  const items = warnings.map((warning) => h("li", {}, sentence(warning)));
  return items.length > 0 && notice("note", h("ul", {}, items));
}

/** @param {Position} start */
function currentViewOn(start) {
  const view = currentView();
  const props = {
    key: view,
    class: start.length > 7 && "long",
    style: { "--length": start.length },
  };
  return misfitClues(start) ?? h(`div.${view}`, props, views[view](start));
}

function settingsAndView() {
  const misfit = misfitValue();
  if (misfit) return [misfit];
  const start = ask("position", { game: setup(), top: 0 }, { slot: "start" });
  return [
    settings(start.reply),
    fileTrouble(start.failure) ||
      failure(start.failure, button("Reset the settings", resetSettings)),
    skipped(start.reply?.warnings ?? []),
    start.pending && working(start, "Reading the word lists"),
    start.reply && currentViewOn(start.reply),
  ];
}

function draw() {
  const view = currentView();
  const content = [h("h1.unseen", {}, title(view)), settingsAndView()];
  const main = h("main", { "data-waiting": sweep() }, content);
  applyPreferences();
  document.title = `${title(view)} · tilewise`;
  holdingFocus(() => render(document.body, [header(), main, help(), dropZone()]));
}

steerTyping();
acceptDrops();
drawWith(draw);
