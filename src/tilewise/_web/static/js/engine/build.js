/** What the build wrote into the static site's page. */

/** @type {import("./request.js").Build} */
export const build = {
  ...JSON.parse(document.querySelector("#build")?.textContent ?? "{}"),
  root: new URL(".", location.href).href,
};
