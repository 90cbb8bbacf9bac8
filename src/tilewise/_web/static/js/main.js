/** Draws the page. */

/** @import { Children } from "./dom.js" */
/** @import { Position } from "./types.js" */

import { onEngine } from "./api.js";
import { h, render } from "./dom.js";
import { holdingFocus, ignoreDoubleClicks, steerTyping } from "./focus.js";
import { dropZone, startIntake } from "./intake.js";
import { header, title } from "./parts/header.js";
import { help } from "./parts/help.js";
import { hasMessageLine, messages } from "./parts/messages.js";
import { misfitClues, misfitValue, refusedSettings, takesBack } from "./parts/misfits.js";
import { settings } from "./parts/settings.js";
import { working } from "./parts/status.js";
import { missingFile } from "./parts/wordfile.js";
import { applyPreferences, readPreferences } from "./preferences.js";
import { ask, sweep } from "./queries.js";
import { drawWith, redraw } from "./redraw.js";
import { setup, standIn } from "./setup.js";
import { currentView, desk, openDesks } from "./state.js";
import { assist } from "./views/assist.js";
import { explore } from "./views/explore.js";
import { history } from "./views/history.js";
import { play } from "./views/play.js";
import { review } from "./views/review.js";
import { spellAs } from "./words.js";

/**
 * Each is given the position before any guess.
 * @type {Record<string, (start: Position) => Children>}
 */
const views = { assist, play, review, history, explore };

/** @param {Position} start */
function currentViewOn(start) {
  const view = currentView();
  const props = {
    key: view,
    class: start.length > 7 && "long",
    style: { "--length": start.length },
  };
  return h(`div.${view}`, props, views[view](start));
}

/** @returns {import("./dom.js").Child[]} */
function settingsAndView() {
  const misfit = misfitValue();
  if (misfit) return [misfit];
  const query = ask("position", { game: setup(), top: 0 }, { slot: "start" });
  if (takesBack(query.failure)) return settingsAndView();
  const refusal = missingFile(query.failure) ?? refusedSettings(query.failure);
  const start = refusal ? undefined : (query.reply ?? standIn());
  if (start) spellAs(start);
  const view = start && (misfitClues(start) ?? currentViewOn(start)); // Either may announce.
  return [
    settings(query.reply),
    h("div.messages", {}, !(start && hasMessageLine()) && messages(query.reply)),
    refusal,
    view ?? (!refusal && working(query, "Reading the word lists")),
  ];
}

function draw() {
  const view = currentView();
  const content = [h("h1.unseen", {}, title(view)), settingsAndView()];
  const main = h("main", { "data-waiting": sweep() || desk().waiting.length > 0 }, content);
  applyPreferences();
  document.title = `${title(view)} · tilewise`;
  holdingFocus(() => render(document.body, [header(), main, help(), dropZone()]));
}

readPreferences();
openDesks();
steerTyping();
ignoreDoubleClicks();
onEngine(redraw);
drawWith(draw);
startIntake();
