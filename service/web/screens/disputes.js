// The operators' queue. Each dispute is settled on its game's audit screen, beside the evidence.

import { gameAddress } from "../ui/addresses.js";
import { h } from "../ui/dom.js";
import { paged } from "../ui/paged.js";
import { moment, t } from "../words/language.js";

export default function ({ signal, show }) {
  const item = ({ game_id: id, round, reason, created_at: at }) =>
    h(
      "li.stack",
      h("div.spread", h("b", t("round", { round })), h("small", moment(at))),
      reason && h("blockquote", { dir: "auto" }, reason),
      h("a.plain", { href: gameAddress("audit", { id }, { dispute: round }) }, t("examine")),
    );
  return paged("/disputes", "disputes", { query: { status: "open" }, signal }, (disputes, more) =>
    show(
      h(
        "section.page.narrow.panel.stack",
        h("h1", t("openDisputes")),
        disputes.length ? h("ul.listing", disputes.map(item)) : h("p", t("noDisputes")),
        more,
      ),
    ),
  );
}
