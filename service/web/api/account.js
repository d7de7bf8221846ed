import { t } from "../words/language.js";
import { get, post, request } from "./requests.js";
import { recall, remember } from "./storage.js";

export const account = () => recall("account");

/** The account as the server has it. Another device may have renamed it. */
export async function whoAmI(signal) {
  const me = await get("/players/me", { signal });
  remember("account", { ...account(), name: me.name });
  return me;
}

/** Makes a guest account if there is none, and otherwise renames it if need be. */
export async function signIn(typedName = "") {
  const name = typedName.trim();
  if (!account()) {
    remember("account", await post("/players", { name: name || t("guest") }));
  } else if (name && name !== account().name) {
    await request("PATCH", "/players/me", { body: { name } });
    remember("account", { ...account(), name });
  }
}
