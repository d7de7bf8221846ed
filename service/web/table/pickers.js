// Choosing a bid or an estimate. Every choice offered is one of the view's legal moves.

import { trumpMark } from "../ui/cards.js";
import { h } from "../ui/dom.js";
import { t } from "../words/language.js";
import { moveName } from "../words/moves.js";
import { bidMark, overOrUnder } from "./felt.js";

const TRUMPS = ["C", "D", "H", "S", "NT"];

/** `draft` is the bid being put together, and `onDraft` changes it. */
export function picker(view, legal, { draft, onDraft, onMove }) {
  if (!legal.length || view.phase === "play") return null;
  const content =
    view.phase === "auction" ? auction(legal, draft, onDraft, onMove) : estimates(view, legal, onMove);
  return h(
    "div.picker",
    { key: view.move_number, role: "group", "aria-label": t(`phase.${view.phase}`) },
    content,
  );
}

function auction(legal, draft, onDraft, onMove) {
  const bids = legal.filter((move) => move.type === "bid");
  const word = (move) => h("button.plain", { key: move.type, onclick: () => onMove(move) }, moveName(move));
  const words = legal.filter((move) => move.type !== "bid").map(word);
  if (!bids.length) return h("div.words", words);

  const cheapest = (trump) => bids.find((move) => move.trump === trump);
  const find = (tricks, trump) => bids.find((move) => move.tricks === tricks && move.trump === trump);
  const bid = find(draft?.tricks, draft?.trump) ?? bids[0];
  const step = (by, label, mark) => {
    const tricks = bid.tricks + by;
    const next = find(tricks, bid.trump) ?? bids.find((move) => move.tricks === tricks);
    const onclick = () => next && onDraft({ ...next, wanted: tricks });
    return h("button.round", { "aria-label": t(label), "aria-disabled": !next, onclick }, mark);
  };
  const suit = (trump) => {
    const next = find(draft?.wanted, trump) ?? cheapest(trump);
    const onclick = () => onDraft({ ...next, wanted: draft?.wanted });
    return h(
      "button.suit",
      { "aria-pressed": trump === bid.trump, disabled: !next, onclick },
      trumpMark(trump),
    );
  };
  return [
    h(
      "div.dials",
      h("div.stepper", step(-1, "fewer", "−"), h("output", bid.tricks), step(1, "more", "+")),
      h("div.suits", { role: "group", "aria-label": t("trump") }, TRUMPS.map(suit)),
    ),
    h("div.words", words, h("button.primary", { onclick: () => onMove(bid) }, t("bid"), bidMark(bid))),
  ];
}

function estimates(view, legal, onMove) {
  const isLast = view.seats.filter((who) => who.estimate === null).length === 1;
  const option = (move) => {
    const outcome = isLast ? overOrUnder(view.over_by + move.tricks) : null;
    const props = { class: { dash: !move.tricks }, onclick: () => onMove(move) };
    return h("button.estimate", props, h("b", move.tricks || t("dash")), outcome && h("small", outcome));
  };
  return h("div.estimates", legal.map(option));
}
