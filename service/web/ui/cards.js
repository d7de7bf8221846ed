import { t } from "../words/language.js";
import { cardName, rankMark } from "../words/moves.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

const SUITS_ON_SHOW = "SHCD"; // black and red by turns

/** A card's face. With an `onclick` it is a button. */
export function card(code, props = {}) {
  const [rank, suit] = code;
  const isCourt = "JQK".includes(rank);
  const role = props.onclick ? null : "img";
  return h(
    `${props.onclick ? "button" : "span"}.card.suit-${suit}`,
    { key: code, role, "aria-label": cardName(code), "data-card": code, ...props },
    h("span.index", { "aria-hidden": true }, rankMark(rank), icon(suit)),
    h("span.pip", { class: { court: isCourt } }, icon(isCourt ? rank : suit)),
  );
}

/** The server sorts a hand upwards; players hold it with the high cards first. */
export function arranged(hand) {
  return [...SUITS_ON_SHOW].flatMap((suit) => hand.filter((code) => code[1] === suit).reverse());
}

export function trumpMark(trump) {
  const label = { role: "img", "aria-label": t(`suit.${trump}`) };
  return h(`span.trump.suit-${trump}`, label, trump === "NT" ? t("noTrumpMark") : icon(trump));
}
