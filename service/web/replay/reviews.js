// The player's mistakes, asked for a round at a time, since each review costs the server a search.

import { sleep } from "../api/requests.js";

const POLL_MS = 1500;
const DWELL_MS = 500; // scrubbing past a round does not ask for it

export function reviews(game, onChange) {
  const byRound = new Map();
  let timer;

  async function load(round) {
    byRound.set(round, { isPending: true });
    onChange();
    try {
      let answer;
      while ((answer = await game.read("/review", { round })).status === 202) await sleep(POLL_MS);
      byRound.set(round, JSON.parse(answer.text));
    } catch (problem) {
      byRound.set(round, { failure: problem.message });
    }
    onChange();
  }

  return {
    of: (round) => byRound.get(round),
    mistakeAt: ({ seq, state }) =>
      byRound.get(state.round)?.decisions?.find((made) => made.seq === seq && made.mistake),
    want(round) {
      clearTimeout(timer);
      if (round && !byRound.has(round)) timer = setTimeout(() => load(round), DWELL_MS);
    },
  };
}
