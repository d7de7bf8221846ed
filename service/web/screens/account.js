// The guest account: its figures, moving it to another device, and deleting it.

import { account, signIn, whoAmI } from "../api/account.js";
import { post, request } from "../api/requests.js";
import { remember } from "../api/storage.js";
import { nameField } from "../lobby/welcome.js";
import { go } from "../ui/addresses.js";
import { button, copyable, field, form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openDialog, toast } from "../ui/notices.js";
import { t } from "../words/language.js";

export default async function ({ signal, show }) {
  const me = account() && (await whoAmI(signal));
  const code = h("input", { name: "recovery_code", required: true, dir: "ltr", autocomplete: "off" });
  show(
    h(
      "section.page.narrow.panel.stack",
      h("h1", t("screen.account")),
      me && profile(me),
      h("h2", t("recover")),
      me && h("p.note", t("recoverNote")),
      form("inline", recover, field(t("recoveryCode"), code), h("button.plain", t("signIn"))),
      me && button(t("deleteAccount"), confirmDeletion, "quiet"),
    ),
  );
}

function profile({ id, rating, figures }) {
  const figure = (key, value) => h("div", h("dt.note", t(key)), h("dd", h("b", value)));
  const share = (part, whole) => t("outOf", { part, whole });
  const rename = ({ name }) => signIn(name).then(() => toast(t("saved")));
  return [
    form("inline", rename, nameField(), h("button.plain", t("save"))),
    h(
      "dl.figures",
      figure("rating", rating),
      figure("wins", share(figures.wins, figures.games)),
      figure("exactRounds", share(figures.exact_rounds, figures.rounds)),
      figure("callsMade", share(figures.calls_made, figures.calls)),
    ),
    h("p.note", t("playerId"), " ", h("code", { dir: "ltr" }, id)),
    button(t("makeRecoveryCode"), showRecoveryCode),
  ];
}

async function showRecoveryCode() {
  const { recovery_code: code } = await post("/players/me/recovery-code");
  const title = t("recoveryCode");
  openDialog(title, h("p", t("recoveryCodeNote")), copyable(title, code, { rows: 2 }));
}

async function recover(body) {
  remember("account", await post("/players/recover", body));
  go("#/");
}

function confirmDeletion() {
  const remove = async () => {
    await request("DELETE", "/players/me");
    remember("account", null);
    go("#/");
  };
  openDialog(t("deleteAccount"), h("p", t("deleteNote")), button(t("deleteForGood"), remove));
}
