/** A group chat's table of players. The chat is not stored. */

/** @import { Journal } from "../../journal/journal.js" */
/** @import { Chat, Player } from "../../types.js" */

import { readChat } from "../../api.js";
import { spelledDate } from "../../days.js";
import { h } from "../../dom.js";
import { sentence, whole } from "../../format.js";
import { button } from "../../parts/controls.js";
import { panel } from "../../parts/status.js";
import { desk, go, params } from "../../state.js";

const WEEKS = 12;

/** @type {Chat | null} */
let shown = null;
let legend = "";

/**
 * @param {Journal} journal
 * @param {ArrayBuffer} content
 * @returns {Promise<boolean>} Whether the file is a chat.
 */
export async function showChat(journal, content) {
  ({ chat: shown, legend } = await readChat(content, journal.game));
  if (shown) desk("history").go({ show: "chat" });
  return shown !== null;
}

export function chat() {
  if (!shown || params().show !== "chat") return null;
  const { players, bot, weeks, summary, warnings } = shown;
  const columns = ["Player", "Rating", "Mean", "Games", "Streak"];
  const row = (/** @type {Player} */ player) =>
    h(
      "tr",
      { class: player === bot && "bot" },
      h("th", { scope: "row" }, h("bdi", {}, player.name)),
      h("td", {}, h("b", {}, player.rating.toFixed(2))),
      [player.mean.toFixed(2), whole(player.games), whole(player.streak)].map((text) =>
        h("td", {}, text),
      ),
    );
  const week = (/** @type {Chat["weeks"][number]} */ { start, winners }) =>
    h(
      "li",
      {},
      h("span.aside", {}, spelledDate(start)),
      winners.map((name) => h("bdi", {}, name)),
    );
  return h(
    "div.chat",
    {},
    h(
      "section.card",
      {},
      h("h2", {}, summary),
      h(
        "table",
        {},
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            columns.map((name) => h("th", { scope: "col" }, name)),
          ),
        ),
        h("tbody", {}, players.map(row), bot && row(bot)),
      ),
      h("p.aside", {}, legend),
      warnings.slice(0, 5).map((warning) => h("p.aside", {}, sentence(warning))),
    ),
    weeks.length > 0 &&
      panel(
        "weeks",
        h("h2", {}, "Each week's winner"),
        null,
        h("ol", {}, weeks.slice(-WEEKS).reverse().map(week)),
      ),
    button("Back to History", () => go({ show: null }), { class: "quiet" }),
  );
}
