/** Each kind of game has its own journal, so a game that was just kept may be in another. */

import { FILE_ID } from "../../api.js";
import { h } from "../../dom.js";
import { whole } from "../../format.js";
import { setupOf } from "../../journal/journal.js";
import { stored, storedNames } from "../../journal/store.js";
import { button } from "../../parts/controls.js";
import { languageName } from "../../parts/languages.js";
import { NO_FILE } from "../../parts/wordfile.js";
import { GAMES } from "../../setup.js";
import { configure } from "../../state.js";

/** @param {string} name */
function opener(name) {
  const { words = "", language, length, boards } = setupOf(name);
  if (FILE_ID.test(words)) return null; // Only the word file's own settings can open it.
  const label = [
    GAMES[words]?.name ?? languageName(language),
    length && `${length} letters`,
    boards && `${boards} boards`,
  ];
  const sizes = { length: length?.toString(), boards: boards?.toString() };
  const open = () => configure({ ...NO_FILE, list: null, game: words, language, ...sizes });
  const count = whole(stored(name).lines.length);
  return button(`${label.filter(Boolean).join(", ")} (${count})`, open, { "data-once": true });
}

/** @param {string} shown The name of the journal on show. */
export function otherJournals(shown) {
  const names = storedNames().filter((name) => name !== shown && stored(name).lines.length);
  const buttons = names.map(opener).filter(Boolean);
  return buttons.length > 0 && h("div.keeping", {}, h("p.aside", {}, "Your other games"), buttons);
}
