const main = document.querySelector("script[type=module]").src;
window.api = await import(new URL("api.js", main));
