// The table before the first deal: who has come, the invitation, and the host's start button.

import { go, inFull } from "../ui/addresses.js";
import { button, copyable, form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../words/language.js";
import { nameAt, rulesInWords, seatName } from "../words/moves.js";
import { avatar } from "../table/felt.js";
import { botChoice } from "./welcome.js";

export function leaveButton(game, style) {
  return button(t("leave"), () => game.post("/leave").then(() => go("#/")), style);
}

export const ruleChips = (view) =>
  h(
    "ul.chips",
    rulesInWords(view).map((rule) => h("li", rule)),
  );

export function waitingRoom(view, game, { onStart, onView }) {
  const hasRoom = view.seats.some((who) => !who.controller);
  const isMatched = view.origin === "quick_match";
  const chair = (who) =>
    h(
      "li",
      { class: { free: !who.controller } },
      avatar(who),
      h("div", h("bdi.name", seatName(who)), who.seat === view.you && h("small", t("you"))),
    );
  const join = async () => onView(await game.join());
  const start = form(
    "stack",
    onStart,
    hasRoom && botChoice(t("bots")),
    h("button.primary", t(hasRoom ? "startWithBots" : "start")),
  );
  const waiting = isMatched ? t("aboutToStart") : t("waitingFor", { name: nameAt(view, view.host) });
  return h(
    "section.page.narrow.panel.stack",
    h("h1", t("waitingRoom")),
    h("ul.chairs", view.seats.map(chair)),
    ruleChips(view),
    hasRoom && view.invite_code && invitation(view.invite_code),
    view.you === view.host && !isMatched ? start : h("p.note", { role: "status" }, waiting),
    view.you === null ? hasRoom && button(t("join"), join, "primary") : leaveButton(game, "quiet"),
  );
}

function invitation(code) {
  return h(
    "div.stack",
    copyable(t("inviteLink"), inFull(`#/join/${code}`)),
    h("p.note", t("orCode"), " ", h("b.code", { dir: "ltr" }, code.match(/.{1,3}/g).join(" "))),
  );
}
