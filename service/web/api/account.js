import { t } from "../words/language.js";
import { post, request } from "./requests.js";
import { recall, remember } from "./storage.js";

export const account = () => recall("account");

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
