// A game's disputes: reading them, opening one, and an operator's ruling.

import { gameAddress } from "../ui/addresses.js";
import { choice, field, form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { moment, number, t } from "../words/language.js";

const LONGEST_TEXT = 2000;

const textBox = (name, required) =>
  h("textarea", { name, required, rows: 3, dir: "auto", maxlength: LONGEST_TEXT });

/** `context` is `{game, rounds, nameOf, isSeated, mayRule, onChange}`. */
export function disputesPanel(disputes, askedRound, context) {
  return h(
    "section.panel.stack.disputes",
    h("h2", t("screen.disputes")),
    disputes.length
      ? h(
          "ul.listing",
          disputes.map((one) => dispute(one, context)),
        )
      : h("p.note", t("noDisputes")),
    context.isSeated && context.rounds.length > 0 && complaint(disputes.length, askedRound, context),
  );
}

function complaint(count, askedRound, { game, rounds, onChange }) {
  const open = async ({ round, reason }) => {
    await game.post("/disputes", { round: Number(round), reason });
    toast(t("disputeOpened"));
    await onChange();
  };
  const options = rounds.map(({ round }) => h("option", { value: round }, t("round", { round })));
  const fields = [
    field(
      t("roundColumn"),
      h("select", { name: "round", value: askedRound ?? rounds.at(-1).round }, options),
    ),
    field(t("reason"), textBox("reason", true)),
    h("button.primary", t("dispute")),
  ];
  return h("div", { key: count }, form("stack", open, fields)); // a new key empties the form
}

function dispute({ id, round, seat, reason, created_at: at, resolution }, context) {
  const outcome = resolution?.outcome ?? "open";
  const chip = h(
    "span.chip",
    { class: { notice: !resolution, good: outcome === "upheld" } },
    t(`outcome.${outcome}`),
  );
  const replay = { href: gameAddress("replay", context.game, { round }), title: t("replayRound", { round }) };
  return h(
    "li.stack",
    { key: id },
    h("div.spread", h("a", replay, h("b", t("round", { round }))), chip),
    h("p.note", `${context.nameOf(seat)} · ${moment(at)}`),
    reason && h("blockquote", { dir: "auto" }, reason),
    resolution ? settled(round, resolution, context) : context.mayRule && ruling(id, round, context),
  );
}

function settled(round, { note, corrections, operator, resolved_at: at }, { nameOf }) {
  const line = ({ seat, previous, points }) =>
    h(
      "p",
      t("correction", { round, name: nameOf(seat), previous: number(previous), points: number(points) }),
    );
  return [
    h("p.note", t("settledBy"), " ", h("bdi", operator.name ?? t("formerPlayer")), ` · ${moment(at)}`),
    note && h("blockquote", { dir: "auto" }, note),
    corrections.map(line),
  ];
}

function ruling(id, round, { game, rounds, nameOf, onChange }) {
  const seats = rounds.find((scored) => scored.round === round)?.seats ?? [];
  const settle = async ({ outcome, note, ...scores }) => {
    const corrections = seats
      .map(({ seat }) => ({ seat, points: Number(scores[seat]) }))
      .filter(({ seat, points }) => points !== seats[seat].score);
    await game.post(`/disputes/${id}/resolution`, { outcome, corrections, ...(note.trim() && { note }) });
    toast(t("disputeSettled"));
    await onChange();
  };
  const score = ({ seat, score: value }) =>
    field(nameOf(seat), h("input", { type: "number", name: seat, required: true, dir: "ltr", value }));
  const outcomes = ["upheld", "rejected"].map((outcome) => [outcome, t(`outcome.${outcome}`)]);
  return form(
    "stack",
    settle,
    choice(t("ruling"), "outcome", outcomes, "upheld"),
    h("fieldset", h("legend", t("finalScores")), h("div.figures", seats.map(score))),
    field(t("rulingNote"), textBox("note", false)),
    h("button.primary", t("settle")),
  );
}
