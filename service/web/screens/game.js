// A live table: it follows the game, paces what happens, and sends the player's moves.

import { isOver } from "../api/game.js";
import { follow } from "../api/stream.js";
import { addEntropy, lacksEntropy, noteHead } from "../api/witness.js";
import { secondsLeft } from "../table/clock.js";
import { inPlay } from "../table/in-play.js";
import { openOptions } from "../table/options.js";
import { Pacer } from "../table/pacer.js";
import { gameResult, verdict } from "../table/results.js";
import { waitingRoom } from "../lobby/waiting-room.js";
import { complain, speak } from "../ui/notices.js";
import { t } from "../words/language.js";
import { frameSentence } from "../words/moves.js";

const RESULT_MS = 6000; // where a clock or other people will not wait

export default async function ({ game, signal, show }) {
  const first = await game.get();
  const state = { scene: first, isLinked: true };
  let entropyTriedAt = 0;
  let entropy, prompted, closeResult;

  const pacer = new Pacer(game, first, {
    onScene(scene, frame) {
      if (signal.aborted) return;
      if (frame) speak(frameSentence(scene, frame));
      if (isOver(scene) && !isOver(state.scene)) speak(verdict(scene));
      change({ scene, frame });
    },
    onRoundOver: showResult,
  });

  function change(changes = {}) {
    Object.assign(state, changes);
    const { scene, frame, result } = state;
    state.live = !pacer.isBehind || pacer.isUrgent ? pacer.latest : null;
    if (scene.status === "waiting") show(waitingRoom(scene, game, actions));
    else if (isOver(scene) && !frame && !result) show(gameResult(scene, game));
    else show(inPlay(state, actions));
    if (state.live?.legal_moves.length && prompted !== state.live.move_number && !state.sending) {
      prompted = state.live.move_number;
      speak(t(`prompt.${state.live.phase}`));
      offerFocus(".picker button:enabled, .card.legal");
    }
  }

  function onView(view) {
    if (signal.aborted) return;
    noteHead(view);
    if (lacksEntropy(view) && view.version > entropyTriedAt && !entropy) {
      entropyTriedAt = view.version;
      entropy = addEntropy(game, view)
        .catch(complain)
        .finally(() => (entropy = null));
    }
    pacer.offer(view).catch(complain);
    if (view.move_number > state.sending?.number) state.sending = null;
    if (pacer.isUrgent) change();
  }

  async function showResult(number) {
    const sheet = await game.get("/scores").catch(complain);
    if (!sheet) return;
    const rounds = sheet.rounds.slice(0, number);
    const totals = sheet.totals.map((_, seat) =>
      rounds.reduce((sum, { seats }) => sum + seats[seat].score, 0),
    );
    const { turn_seconds: seconds, seats } = pacer.latest;
    const closed = new Promise((close) => (closeResult = close));
    closed.then(() => change({ result: null }));
    if (seconds || seats.filter((who) => !who.bot).length > 1) setTimeout(closeResult, RESULT_MS);
    change({ result: { round: rounds.at(-1), totals } });
    speak(t("roundOver", { round: number }));
    offerFocus(".result button");
    if (!seconds) await closed;
  }

  const actions = {
    onView,
    onSkip: () => pacer.skip(),
    onDraft: (draft) => change({ draft }),
    onOptions: () => openOptions(state.scene, game),
    onCloseResult: () => closeResult(),
    onResume: async () => onView(await game.post("/resume")),
    async onStart({ bots }) {
      await entropy;
      onView(await game.post("/start", { bots }));
    },
    async onMove(move) {
      closeResult?.();
      pacer.skip();
      change({ sending: move, draft: null });
      try {
        onView((await game.move(move)).view);
      } catch (problem) {
        complain(problem);
        change({ sending: null });
      }
    },
  };

  const ticking = setInterval(() => {
    if (!state.live?.deadline) return;
    if (pacer.isUrgent && secondsLeft(state.live) === 5) speak(t("hurry"));
    change();
  }, 1000);
  signal.addEventListener("abort", () => clearInterval(ticking));

  onView(first);
  if (!game.share)
    await follow(game, first.version, { onView, onLink: (isLinked) => change({ isLinked }), signal });
}

/** Brings the keyboard to what must be done next, unless the player is busy somewhere else. */
function offerFocus(selector) {
  if (document.activeElement.closest("dialog, header")) return;
  document.querySelector(selector)?.focus({ preventScroll: true });
}
