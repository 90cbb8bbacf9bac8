/** The bundled languages: their menu, and the offer of the browser's own. */

import { VIEWS } from "../address.js";
import { hasRows } from "../desk.js";
import { h } from "../dom.js";
import { bundledLanguage } from "../setup.js";
import { configure, desk, params } from "../state.js";
import { recall, remember } from "../storage.js";
import { button, choice } from "./controls.js";
import { banner } from "./status.js";
import { NO_FILE } from "./wordfile.js";

/** @type {Record<string, {name: string, offer?: string, lengths?: [number, number]}>} */
const BUNDLED = {
  en: { name: "English", lengths: [4, 11] },
  de: { name: "Deutsch", offer: "Mit deutschen Wörtern spielen?" },
  es: { name: "Español", offer: "¿Jugar con palabras en español?" },
  fr: { name: "Français", offer: "Jouer avec des mots français ?", lengths: [5, 9] },
  it: { name: "Italiano", offer: "Giocare con parole italiane?" },
  nl: { name: "Nederlands", offer: "Met Nederlandse woorden spelen?" },
  pl: { name: "Polski", offer: "Grać polskimi słowami?" },
  pt: { name: "Português", offer: "Jogar com palavras em português?" },
  ru: { name: "Русский", offer: "Играть с русскими словами?" },
  sv: { name: "Svenska", offer: "Spela med svenska ord?" },
  tr: { name: "Türkçe", offer: "Türkçe kelimelerle oynamak ister misiniz?" },
};

const OFFERED = "tilewise.offered";

/** @returns {(typeof BUNDLED)[string] | undefined} Nothing if an address names another. */
export const languageInPlay = () => BUNDLED[bundledLanguage() ?? "en"];

export const languageName = (code = "en") => BUNDLED[code]?.name ?? code;

const markOffered = () => remember(OFFERED, true);

/**
 * The other views follow, unless they hold a game or other words.
 * @param {string} code
 */
function choose(code) {
  const language = code === "en" ? null : code;
  const changes = { ...NO_FILE, language, list: null, length: null, refused: null, like: null };
  markOffered();
  for (const other of VIEWS.map((view) => desk(view))) {
    const { list, game } = other.state;
    const follows = other !== desk() && !hasRows(other.state) && !list && !game;
    if (follows) other.settle({ ...changes, seed: null, sealed: null });
  }
  configure(changes);
}

export function languageMenu() {
  const names = Object.entries(BUNDLED).map(([code, { name }]) => [code, name]);
  return choice("Language", bundledLanguage() ?? "en", names, choose);
}

export function languageOffer() {
  const code = navigator.languages.map((tag) => tag.split("-")[0]).find((each) => BUNDLED[each]);
  const { offer, name } = BUNDLED[code ?? "en"];
  const { language, list, game } = params();
  if (!code || !offer || language || list || game || hasRows(params())) return null;
  if (recall(OFFERED)) return null;
  const accept = button(name, () => choose(code), { class: "primary", lang: code });
  return banner("note", markOffered, h("p", { lang: code }, offer), accept);
}
