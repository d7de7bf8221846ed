import { h } from "../ui/dom.js";
import { t } from "../words/language.js";

const arrivals = new WeakMap();

/** Time is counted from the view's arrival and the server's own clock, since a phone's may be wrong. */
export function msLeft(view) {
  if (!view.deadline) return null;
  if (!arrivals.has(view)) arrivals.set(view, performance.now());
  const given = Date.parse(view.deadline) - Date.parse(view.server_time);
  return Math.max(0, given - (performance.now() - arrivals.get(view)));
}

export const secondsLeft = (view) => Math.ceil(msLeft(view) / 1000);

export function clock(view) {
  if (!view.deadline) return null;
  const seconds = secondsLeft(view);
  const style = { "--left": seconds / view.turn_seconds };
  const props = { role: "timer", "aria-label": t("secondsLeft"), class: { urgent: seconds <= 5 }, style };
  return h("span.clock", props, seconds < 1000 ? seconds : "…");
}
