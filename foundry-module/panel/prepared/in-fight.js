/** What the GM prepared, beside the fight: his waves and his notes. And the way out of a mistaken fight. */

/** @import { Wave } from "../../client/types.js" */
/** @import { Fight } from "../fight/index.js" */
import { h } from "../dom.js";
import { button } from "../icons.js";

/** @param {Fight} fight */
export function reserves(fight) {
  const { view, context } = fight;
  const waiting = fight.canRule ? (view.waves ?? []).filter(({ fighters }) => fighters.length > 0) : [];
  return [
    waiting.length > 0 &&
      h(
        "section.arrivals.reserves",
        { key: "waves" },
        h("h3", null, context.t("waves.title")),
        h(
          "ul",
          null,
          waiting.map((wave) => waveLine(fight, wave)),
        ),
      ),
    view.notes &&
      h(
        "details.arrivals",
        { key: "notes", open: true },
        h("summary", null, context.t("prepared.notes")),
        h("p.gm-notes", null, view.notes),
      ),
  ];
}

/**
 * @param {Fight} fight
 * @param {Wave} wave
 */
function waveLine({ context: { t, host }, view, rule }, { name: wave, round, fighters }) {
  // They come in where their tokens stand now.
  const call = () => {
    const scene = view.map?.scene;
    const cells =
      (scene &&
        host.cellsOfTokens?.(
          scene,
          fighters.flatMap(({ token }) => token ?? []),
        )) ||
      {};
    const at = Object.fromEntries(
      fighters.map(({ id, token }) => [id, (token && cells[token]) || undefined]),
    );
    return rule({ kind: "wave", wave, at });
  };
  /** @type {(key: string, act: () => unknown, kind: string) => ReturnType<typeof button>} */
  const action = (key, act, kind) =>
    button(t(`waves.${key}`), act, { key, class: kind, "aria-label": t(`waves.${key}.named`, { wave }) });
  return h(
    "li",
    { key: wave },
    h(
      "p",
      null,
      h("b", null, wave),
      " ",
      h("span.muted", null, t(round ? "waves.at_round" : "waves.on_call", { round })),
    ),
    h("p.hint", null, fighters.map(({ name }) => name).join(", ")),
    h(
      "div.row",
      null,
      action("call", call, "small"),
      Boolean(round) && action("hold", () => rule({ kind: "wave_round", wave, round: null }), "small quiet"),
    ),
  );
}

/** @param {Fight} fight */
export function discard({ context: { t, dialog }, requestOrThrow }) {
  const label = t("prepared.discard");
  return dialog({
    title: label,
    body: () => h("p", null, t("prepared.discard.ask")),
    actions: [{ label, kind: "danger", run: () => requestOrThrow("discard") }],
  });
}
