/** If the page's modules did not run, say why. This is a plain script, which old browsers read. */

addEventListener("load", () => {
  if (document.querySelector("main")) return;
  const notice = document.createElement("p");
  const isRecent = "DecompressionStream" in window && CSS.supports("selector(&:has(a))");
  notice.setAttribute("role", "alert");
  notice.textContent = isRecent
    ? "tilewise did not finish loading. Check the connection, and reload the page."
    : "This browser is too old for tilewise, which needs one from 2024 or later.";
  document.body.appendChild(notice);
});
