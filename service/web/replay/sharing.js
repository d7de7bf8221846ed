import { isOver } from "../api/game.js";
import { request } from "../api/requests.js";
import { recall, remember } from "../api/storage.js";
import { gameAddress, inFull } from "../ui/addresses.js";
import { button, copyable } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { closeDialog, openDialog, toast } from "../ui/notices.js";
import { t } from "../words/language.js";

/** Offers a link to one move. A player can make it one that needs no account, once the game is over. */
export async function openSharing(game, view, seq) {
  const mayShare = view.you !== null && isOver(view);
  const own = mayShare ? await ownShare(game) : null;
  const share = own?.token ?? game.share;
  const create = async () => {
    remember(`share.${game.id}`, await game.post("/shares"));
    await openSharing(game, view, seq);
  };
  const revoke = async () => {
    await request("DELETE", `${game.path}/shares/${own.id}`);
    closeDialog();
    toast(t("revoked"));
  };
  openDialog(
    t("linkToMove"),
    copyable(t("link"), inFull(gameAddress("replay", { id: game.id, share }, { seq }))),
    h(
      "p.note",
      t(share ? "opensForAnyone" : view.visibility === "public" ? "opensForPlayers" : "opensForTable"),
    ),
    own ? button(t("revoke"), revoke) : mayShare && button(t("shareWithAnyone"), create, "primary"),
  );
}

/** The server shows a token only once, so this browser keeps it for as long as the link stands. */
async function ownShare(game) {
  const kept = recall(`share.${game.id}`);
  return kept && (await game.get("/shares")).shares.find(({ id }) => id === kept.id) && kept;
}
