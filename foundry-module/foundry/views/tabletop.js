/** What each browser adds to Foundry's own interface, in its user's language and from what his seat knows. */
/** @import { FightEvent, Ruleset } from "../../client/types.js" */
/** @import { CardFlags } from "../adapter/chat.js" */
/** @import { Fights } from "../fights.js" */
import { h, toElement } from "../../panel/dom.js";
import { eventLine, roundCard } from "../../panel/round/card.js";
import { drawLinks, floatText, onSceneDrawn } from "../adapter/canvas.js";
import { onCardRender } from "../adapter/chat.js";
import { holdRounds, onTrackerRow, redrawTracker } from "../adapter/combat.js";
import { notify, word } from "../adapter/interface.js";
import { fightersWithTokens } from "../fights.js";

/**
 * A card keeps its plain content until the catalogue is in.
 * @param {Fights} fights
 */
export function drawCards(fights) {
  /** @type {[CardFlags, Element][]} */
  const waiting = [];
  /** @type {(card: CardFlags, content: Element) => void} */
  const draw = (card, content) => {
    if (!fights.hasCatalogue) return void waiting.push([card, content]);
    const { texts } = fights;
    const round = card.round ?? { events: card.event ? [card.event] : [] };
    if (round.events.length === 0 || !round.events.every(({ text }) => texts.has(text.key))) return;
    const ruleset = /** @type {Ruleset} */ (card.deck);
    const isUndone = (/** @type {FightEvent} */ { seq }) =>
      Boolean(card.undone || card.struck?.includes(seq));
    const drawn = roundCard(round, texts, isUndone, (event) =>
      eventLine(event, texts, { ruleset, undone: isUndone(event) }),
    );
    content.replaceChildren(toElement(h("div.estoc", { lang: texts.language }, drawn)));
  };
  onCardRender(draw);
  fights.on("texts", () => waiting.splice(0).forEach(([card, content]) => draw(card, content)));
}

/**
 * Where the initiative would be, who has yet to declare; under each name, whom he is engaged with.
 * @param {Fights} fights
 */
export function drawTracker(fights) {
  onTrackerRow((encounter, token, { name, initiative }) => {
    const watch = fights.watches.find((each) => each.encounter === encounter);
    const found = watch && fightersWithTokens(watch).find((each) => each.token === token);
    initiative.replaceChildren();
    name.querySelector(".estoc-engaged")?.remove();
    if (!found) return;
    const { prompt, answers, fighters } = found.watch.view;
    if (prompt?.fighters.includes(found.id)) {
      const state = found.id in answers ? "declared" : "awaited";
      const label = word(`tracker.${state}`);
      const props = { class: `estoc-${state}`, role: "img", title: label, "aria-label": label };
      initiative.append(toElement(h("span.estoc-mark", props, state === "declared" ? "✓" : "…")));
    }
    const names = fights.texts.render(found.fighter.engaged.flatMap((id) => fighters[id] ?? []));
    if (names) name.append(toElement(h("small.estoc-engaged", null, word("tracker.engaged", { names }))));
  });
  fights.on("redraw", redrawTracker);
  holdRounds(() => notify(word("tracker.held")));
}

/**
 * Damage as it lands, and a line between those who are engaged.
 * @param {Fights} fights
 */
export function drawOnScene(fights) {
  fights.on("change", ({ watch, events, snapshot }) => {
    for (const { to, amount } of snapshot ? [] : events.flatMap(({ harms }) => harms ?? [])) {
      if (amount > 0) floatText(watch.view.fighters[to]?.token, `−${amount}`);
    }
  });
  const link = () => {
    const pairs = fights.underWay.flatMap(fightersWithTokens).flatMap(({ watch, id, token, fighter }) => {
      const others = fighter.engaged
        .filter((other) => other > id)
        .map((other) => watch.view.fighters[other]?.token);
      return others.map((other) => /** @type {[string, string]} */ ([token, other]));
    });
    drawLinks(pairs);
  };
  fights.on("redraw", link);
  onSceneDrawn(link);
}
