// The address after the # picks a screen, which draws itself until its signal says that it has been left.

import { gameApi } from "./api/game.js";
import { drawBar } from "./ui/bar.js";
import { h, render } from "./ui/dom.js";
import { clearToast, closeDialog } from "./ui/notices.js";
import { language, switchLanguage, t } from "./words/language.js";

const SCREENS = ["home", "new", "join", "match", "leaders", "account", "disputes"];
const GAME_SCREENS = ["game", "replay", "scores", "audit"];

const main = document.getElementById("screen");
let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [path, search] = location.hash.slice(2).split("?");
  const [asked, id] = path.split("/");
  const query = Object.fromEntries(new URLSearchParams(search));
  const game = GAME_SCREENS.includes(asked) && id ? gameApi(id, { share: query.share, signal }) : null;
  const name = game || SCREENS.includes(asked) ? asked : "home";
  const show = (...content) => signal.aborted || render(main, content);

  Object.assign(document.documentElement, { lang: language(), dir: language() === "ar" ? "rtl" : "ltr" });
  document.title = name === "home" ? t("estimation") : `${t(`screen.${name}`)} · ${t("estimation")}`;
  closeDialog();
  clearToast();
  drawBar(name, game, GAME_SCREENS, () => {
    switchLanguage();
    route();
  });
  show(h("p.loading", { role: "status" }, t("loading")));
  scrollTo(0, 0);
  try {
    const screen = await import(`./screens/${name}.js`).catch(() => null);
    if (screen) await screen.default({ id, query, game, signal, show });
    else show(failure(t("unreachable")));
  } catch (error) {
    if (signal.aborted) return;
    if (!error.isForPeople) reportError(error);
    show(failure(error.status === 401 && !query.share ? t("notYours") : error.isForPeople && error.message));
  }
}

function failure(reason) {
  return h(
    "section.page.narrow.panel.stack",
    h("h1", t("cannotOpen")),
    h("p", { role: "alert" }, reason || t("unexpected")),
    h(
      "div.row",
      h("a.primary", { href: "#/" }, t("screen.home")),
      h("button.plain", { onclick: () => location.reload() }, t("tryAgain")),
    ),
  );
}

addEventListener("hashchange", () => {
  main.focus({ preventScroll: true });
  route();
});
route();
