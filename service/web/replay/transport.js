// The replay's slider and buttons, and the keys that do the same.

import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../words/language.js";

const UNITS = ["move", "trick", "round"];

export function transport({ index, last, said, isPlaying }, { onSeek, onStep, onToggle }) {
  const stepper = (direction) => (unit) => {
    const label = t(`${direction > 0 ? "next" : "previous"}.${unit}`);
    const props = { class: { back: direction < 0 }, "aria-label": label, title: label };
    return h("button.round", { ...props, onclick: () => onStep(unit, direction) }, icon(unit));
  };
  const toggle = isPlaying ? "pause" : "play";
  return [
    h("input", {
      type: "range",
      max: last,
      value: index,
      "aria-label": t("position"),
      "aria-valuetext": said,
      oninput: (event) => onSeek(Number(event.target.value)),
    }),
    h(
      "div.steps",
      UNITS.map(stepper(-1)).reverse(),
      h("button.primary", { "aria-label": t(toggle), title: t(toggle), onclick: onToggle }, icon(toggle)),
      UNITS.map(stepper(1)),
    ),
  ];
}

export function onKey(event, { onSeek, onStep, onToggle }) {
  if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) return;
  const unit = event.shiftKey ? "trick" : "move";
  const action = {
    ArrowRight: () => onStep(unit, 1),
    ArrowLeft: () => onStep(unit, -1),
    PageDown: () => onStep("round", 1),
    PageUp: () => onStep("round", -1),
    Home: () => onSeek(0),
    End: () => onSeek(Infinity),
    " ": event.target.closest("button") ? null : onToggle,
  }[event.key];
  if (!action) return;
  event.preventDefault();
  action();
}
