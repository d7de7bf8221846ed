import { account, signIn, whoAmI } from "../api/account.js";
import { gameApi } from "../api/game.js";
import { post } from "../api/requests.js";
import { recall } from "../api/storage.js";
import { addEntropy } from "../api/witness.js";
import { listing } from "../lobby/listings.js";
import { botChoice, hero, nameField } from "../lobby/welcome.js";
import { gameAddress, go } from "../ui/addresses.js";
import { button, field, form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { complain } from "../ui/notices.js";
import { paged } from "../ui/paged.js";
import { t } from "../words/language.js";

export default async function ({ signal, show }) {
  const loaded = {};
  const draw = (part) => {
    const { me, games, tables } = Object.assign(loaded, part);
    show(
      h(
        "div.page.stack",
        h("div.columns.home", hero(t("estimation"), t("tagline")), ways()),
        h("div.columns", games, tables),
        links(me),
      ),
    );
  };
  draw();
  if (!account()) return;
  const options = { query: { limit: 6 }, signal };
  await Promise.all([
    whoAmI(signal).then((me) => draw({ me })),
    paged("/games", "games", options, (games, more) => draw({ games: listing(t("yourGames"), games, more) })),
    paged("/tables", "tables", options, (tables, more) =>
      draw({ tables: listing(t("openTables"), tables, more) }),
    ),
  ]).catch(complain);
}

function ways() {
  const signInAsTyped = () => signIn(document.querySelector("input[name=name]").value);
  const to = (address) => () => signInAsTyped().then(() => go(address));
  const join = async ({ code }) => {
    await signInAsTyped();
    go(gameAddress("game", await post("/games/join", { invite_code: code.trim().split("/").at(-1) })));
  };
  const code = h("input", {
    name: "code",
    required: true,
    dir: "ltr",
    autocomplete: "off",
    autocapitalize: "characters",
  });
  return h(
    "section.panel.stack",
    form("stack", playBots, nameField(), botChoice(t("botLevel")), h("button.primary.big", t("playBots"))),
    h("div.row.even", button(t("withFriends"), to("#/new")), button(t("screen.match"), to("#/match"))),
    form("inline", join, field(t("inviteCode"), code), h("button.plain", t("join"))),
  );
}

/** By the house rules last chosen, but with no clock: bots do not mind waiting. */
async function playBots({ name, bots }) {
  await signIn(name);
  const view = await post("/games", { rules: recall("table")?.rules ?? {} });
  const game = gameApi(view.id);
  await addEntropy(game, view);
  await game.post("/start", { bots });
  go(gameAddress("game", game));
}

function links(me) {
  const link = (href, key) => h("a.quiet", { href }, t(key));
  return h(
    "nav.row.links",
    { "aria-label": t("moreLinks") },
    me?.is_operator && link("#/disputes", "openDisputes"),
    link("#/new", "screen.new"),
    me && link("#/leaders", "screen.leaders"),
    link("#/account", "screen.account"),
    link("docs", "apiReference"),
  );
}
