// Quick match. The ticket is kept, so a reload goes on waiting; leaving the screen cancels it.

import { account, signIn } from "../api/account.js";
import { get, post, request } from "../api/requests.js";
import { recall, remember } from "../api/storage.js";
import { hero, lengthChoice, nameField } from "../lobby/welcome.js";
import { gameAddress, go } from "../ui/addresses.js";
import { form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { complain } from "../ui/notices.js";
import { t } from "../words/language.js";

const WAIT_SECONDS = 15;

export default async function ({ signal, show }) {
  const page = (subtitle, isWaiting, rest) =>
    show(h("div.page.narrow.stack", hero(t("screen.match"), subtitle, { isWaiting }), rest));

  function offer() {
    const fields = [!account() && nameField(), lengthChoice(18), h("button.primary.big", t("findPlayers"))];
    page(t("matchNote"), false, form("panel.stack", ask, fields));
  }

  async function ask({ name, rounds }) {
    await signIn(name);
    const ticket = await post("/tickets", { rules: { rounds: Number(rounds) } });
    remember("ticket", ticket);
    await wait(ticket);
  }

  async function wait({ id, bots_after_seconds: seconds }) {
    page(t("searching", { seconds }), true, h("a.plain", { href: "#/" }, t("cancel")));
    let ticket;
    try {
      do ticket = await get(`/tickets/${id}`, { query: { wait: WAIT_SECONDS }, signal, tries: Infinity });
      while (ticket.status === "waiting");
    } catch (problem) {
      if (signal.aborted) return;
      complain(problem);
    }
    remember("ticket", null);
    if (ticket?.game_id) location.replace(gameAddress("game", { id: ticket.game_id }));
    else offer();
  }

  signal.addEventListener("abort", () => location.hash.startsWith("#/match") || cancel().catch(complain));
  if (recall("ticket")) await wait(recall("ticket"));
  else offer();
}

async function cancel() {
  const ticket = recall("ticket");
  if (!ticket) return;
  remember("ticket", null);
  try {
    await request("DELETE", `/tickets/${ticket.id}`);
  } catch (problem) {
    if (problem.code !== "already_matched") throw problem;
    go(gameAddress("game", { id: (await get(`/tickets/${ticket.id}`)).game_id })); // three others are waiting
  }
}
