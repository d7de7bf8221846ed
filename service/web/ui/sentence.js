import { h } from "./dom.js";

/** A sentence from the server, in whichever language it came. A number's sign stays on its left. */
export function sentence(text) {
  const parts = text.split(/((?<!\w)[+-]\d+)/);
  const isolate = (part, index) => (index % 2 ? h("bdi", { dir: "ltr" }, part) : part);
  return h("span", { dir: "auto" }, parts.map(isolate));
}
