// Where an invite link lands. It takes a tap to sit down, so that a link preview never takes a seat.

import { signIn } from "../api/account.js";
import { post } from "../api/requests.js";
import { hero, nameField } from "../lobby/welcome.js";
import { gameAddress } from "../ui/addresses.js";
import { form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../words/language.js";

export default function ({ id = "", show }) {
  const join = async ({ name }) => {
    await signIn(name);
    const view = await post("/games/join", { invite_code: new URLSearchParams(`code=${id}`).get("code") });
    location.replace(gameAddress("game", view));
  };
  show(
    h(
      "div.page.narrow.stack",
      hero(t("estimation"), t("invited")),
      form("panel.stack", join, nameField(), h("button.primary.big", t("takeSeat"))),
    ),
  );
}
