/** Where requests go. scripts/build_site.py points this at browser.js. */

export { send, takeShared } from "./server.js";
