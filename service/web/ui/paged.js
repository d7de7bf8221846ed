import { get } from "../api/requests.js";
import { t } from "../words/language.js";
import { button } from "./controls.js";

/** Reads a list's first page and calls `draw(items, moreButton)`; the button brings the next. */
export async function paged(path, name, { query, signal }, draw) {
  const items = [];
  const load = async (cursor) => {
    const page = await get(path, { query: { ...query, cursor }, signal });
    items.push(...page[name]);
    draw(items, page.next && button(t("showMore"), () => load(page.next), "quiet"));
  };
  await load();
}
