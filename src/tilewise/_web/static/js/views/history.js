/** History: the games that the player has kept. */

import { h } from "../dom.js";

export const history = () => h("div.invitation", {}, h("h2", {}, "No games yet"));
