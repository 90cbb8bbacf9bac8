/** Explore: walk a strategy from its opener, group by group. */

/** @import { Branch, Exploration, Position, Question } from "../types.js" */

import { partsOfClue } from "../address.js";
import { h } from "../dom.js";
import { ENTRY } from "../focus.js";
import { counted, percent, some, whole } from "../format.js";
import { histogram } from "../parts/charts.js";
import { button } from "../parts/controls.js";
import { Form } from "../parts/form.js";
import { orderChoice } from "../parts/settings.js";
import { failure, panel, spoken, stats, working } from "../parts/status.js";
import { markedWord } from "../parts/tiles.js";
import { treemap } from "../parts/treemap.js";
import { ask } from "../queries.js";
import { redraw } from "../redraw.js";
import { order, setup } from "../setup.js";
import { go, link, listParam, params } from "../state.js";
import { secretCount } from "../wording.js";
import { capitals, isWin } from "../words.js";

const GROUPS_LISTED = 20;
const STEP_SECONDS = 0.125;
const UNKNOWN = "…";
/** Each column's classes. A narrow screen leaves out the extra ones. */
const COLUMNS = {
  Marks: "",
  Size: "",
  Chance: "extra",
  Then: "next",
  Guesses: "",
  Worst: "extra",
  Likeliest: "extra sample",
};

const form = new Form("explore");

/** The address at which every group is listed. */
let unfoldedAt = "";

/** @param {Position} start */
export function explore(start) {
  const clues = listParam("clues");
  const { guess } = params();
  const { found, query } = soFar({ game: setup(), clues, guess, by: order() });
  const restart = () => go({ clues: null, guess: null, chosen: null });
  return [
    form.draw(
      (values) => go({ guess: values.guess }),
      form.field(clues.length ? "Next guess" : "Opener", guess ?? "", {
        id: ENTRY,
        name: "guess",
        placeholder: found && !guess ? `${found.guess}, or try your own` : "The strategy's own",
      }),
      orderChoice("Strategy"),
      h("button.button.primary", {}, "Explore"),
    ),
    trail(clues, found?.guess ?? "", start.length),
    spoken(
      found && `${found.guess} splits ${secretCount(found.games)} into ${found.groups.length}.`,
    ),
    failure(query.failure, (clues.length > 0 || guess) && button("Back to the opener", restart)),
    found
      ? report(found, clues, start.limit)
      : !query.failure && working(query, "Choosing a guess"),
  ];
}

/**
 * Ask again and again, each time for a little longer, until every game has been played.
 * @param {Question} question
 */
function soFar(question) {
  /** @type {Exploration | undefined} */
  let found;
  for (let round = 0; ; round++) {
    const query = ask("explore", { ...question, seconds: round * STEP_SECONDS });
    found = query.reply ?? found;
    if (!query.reply?.waiting) return { found, query };
  }
}

/**
 * A link to another level. `chosen` lists the levels above whose guess the strategy chose, so
 * that going back up asks the very question whose reply is still at hand.
 * @param {string[]} clues
 * @param {string[]} chosen
 * @param {string} [guess]
 */
function level(clues, chosen, guess) {
  const above = chosen.filter((depth) => Number(depth) < clues.length);
  return link("explore", { clues: clues.join(" "), chosen: above.join(" "), guess });
}

/**
 * @param {string[]} clues
 * @param {string} guess
 * @param {number} length
 */
function trail(clues, guess, length) {
  const steps = clues.map((clue, depth) => {
    const {
      guess: word,
      marks: [marks],
    } = partsOfClue(clue);
    const chosen = listParam("chosen");
    const href = level(clues.slice(0, depth), chosen, chosen.includes(`${depth}`) ? "" : word);
    return h("li", {}, h("a", { href, title: `Back to ${word}` }, markedWord(word, marks, length)));
  });
  const here = h("li", {}, markedWord(guess, "", length), h("span.unseen", {}, guess));
  return h("nav.trail", { "aria-label": "Guesses so far" }, h("ol", {}, steps, here));
}

/**
 * @param {Exploration} found
 * @param {string[]} clues
 * @param {number | null} limit
 */
function report(found, clues, limit) {
  const { guess, groups, games, waiting, lost } = found;
  const played = clues.length;
  const weighted = !waiting && Math.abs(found.mean - found.weighted_mean) > 1e-9;
  const chosen = [...listParam("chosen"), ...(params().guess ? [] : [`${played}`])];
  const into = (/** @type {string} */ marks) => level([...clues, `${guess}=${marks}`], chosen);
  const [expected, mean] = [found.weighted_mean, found.mean].map((each) =>
    (played + each).toFixed(3),
  );
  const descend = (/** @type {string} */ marks) => {
    if (!isWin(marks)) location.hash = into(marks);
  };
  const listed = unfoldedAt === location.hash ? groups : groups.slice(0, GROUPS_LISTED);
  const unfold = () => {
    unfoldedAt = location.hash;
    redraw();
  };

  /** @param {Branch} group */
  function row({ marks, size, chance, words, next_guess: next, expected_guesses, worst }) {
    const [tiles, opens] = [markedWord(guess, marks), !isWin(marks)];
    return h(
      "tr",
      { class: opens && "opens", "data-once": true, onclick: () => descend(marks) },
      h("th", { scope: "row" }, opens ? h("a", { href: into(marks) }, tiles) : tiles),
      h("td", {}, whole(size)),
      h("td.extra", {}, percent(chance)),
      h("td.next", {}, opens ? capitals(next ?? UNKNOWN) : "won"),
      h("td", {}, expected_guesses === null ? UNKNOWN : (played + 1 + expected_guesses).toFixed(2)),
      h("td.extra", {}, worst === null ? UNKNOWN : played + 1 + worst),
      h("td.extra.sample", {}, words.join(" ")),
    );
  }

  const heads = Object.entries(COLUMNS).map(([name, kind]) =>
    h("th", { scope: "col", class: kind }, name),
  );
  return h(
    "div.report",
    {},
    stats([
      [whole(games), games === 1 ? "Possible secret" : "Possible secrets"],
      [waiting ? UNKNOWN : expected, "Expected guesses"],
      [waiting ? UNKNOWN : whole(played + found.worst), "Guesses at worst"],
      [waiting ? UNKNOWN : whole(lost.length), lost.length === 1 ? "Game lost" : "Games lost"],
    ]),
    panel(
      "map",
      [
        h("h2", {}, `How ${capitals(guess)} splits them`),
        h("span", {}, counted(groups.length, "group")),
      ],
      null,
      treemap(groups, descend),
    ),
    panel(
      "spread",
      [h("h2", {}, "Guesses to win"), h("span", {}, "each secret played once")],
      null,
      waiting
        ? working({ pending: true, progress: 1 - waiting / games }, "Playing every game")
        : histogram(found.histogram, played, limit),
      weighted &&
        h(
          "p.aside",
          {},
          `These bars count an obscure word as much as a likely one, and their mean is ${mean}. `,
          `Weighing each secret by its chance gives the ${expected} guesses to expect.`,
        ),
      !waiting && lost.length > 0 && h("p.aside", {}, `Lost: ${some(lost, lost.length, 10)}.`),
    ),
    panel(
      "branches",
      [h("h2", {}, "Group by group"), h("span", {}, "guesses in the whole game")],
      null,
      h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, listed.map(row))),
      listed.length < groups.length &&
        button(`Show all ${whole(groups.length)} groups`, unfold, { class: "quiet" }),
    ),
  );
}
