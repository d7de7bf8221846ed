// This browser's part in a fair game: it adds entropy, and notes what it saw for the audit to be held against.

import { isOver } from "./game.js";
import { randomHex } from "./requests.js";
import { recall, remember } from "./storage.js";

const GAMES_KEPT = 100;

export const witnessed = (id) => recall("games")?.[id] ?? {};

function note(id, facts) {
  const games = Object.entries({ ...recall("games"), [id]: { ...witnessed(id), ...facts } });
  remember("games", Object.fromEntries(games.slice(-GAMES_KEPT)));
}

/** Notes the head of the log. Call it only while following play, or a rewritten log would be noted too. */
export function noteHead({ id, version, head, commitment }) {
  const known = witnessed(id);
  if (version > (known.version ?? 0)) note(id, { version, head, commitment: known.commitment ?? commitment });
}

export const lacksEntropy = (view) => view.you !== null && !view.seats[view.you].added_entropy && !isOver(view);

/** Chosen after reading the commitment, so that the server alone cannot choose the cards. */
export async function addEntropy(game, view) {
  const entropy = randomHex(32);
  noteHead(view);
  try {
    await game.post("/entropy", { entropy });
    note(view.id, { entropy, seat: view.you });
  } catch (problem) {
    if (problem.status !== 409) throw problem; // another tab was first, or the game has ended
  }
}
