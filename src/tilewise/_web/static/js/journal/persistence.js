/** Whether the browser has promised not to erase the journals. */

import { recall, remember } from "../storage.js";

const TOLD = "tilewise.warned";

/** The player has yet to be told that it has not. */
let warning = false;

export const isApp = () => matchMedia("(display-mode: standalone)").matches;

/** Firefox puts the question to the player, so nothing waits long for the answer. */
export async function askToPersist() {
  const answer = navigator.storage?.persist?.().catch(() => false);
  const promised = Promise.resolve(answer).then((granted) => {
    warning ||= !granted && !isApp() && !recall(TOLD);
  });
  await Promise.race([promised, new Promise((resolve) => setTimeout(resolve, 200))]);
}

/** For a drawing: whether to show the warning. It is shown in one visit only. */
export function takeWarning() {
  if (warning) remember(TOLD, true);
  return warning;
}

export function endWarning() {
  warning = false;
}
