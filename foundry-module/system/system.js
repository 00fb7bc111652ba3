/**
 * A game system for the games that have none. An actor holds two bars and nothing else: his sheet is on Estoc's
 * server. The module draws it, and fills the bars.
 */

/** @extends {foundry.abstract.TypeDataModel<any, Actor.Implementation>} */
class Character extends foundry.abstract.TypeDataModel {
  /** @override */
  static defineSchema() {
    const { NumberField, SchemaField } = foundry.data.fields;
    const number = () => new NumberField({ required: true, nullable: false, integer: true, initial: 0 });
    const bar = () => new SchemaField({ value: number(), max: number() });
    return { first: bar(), second: bar() };
  }
}

Hooks.once("init", () => {
  Object.assign(CONFIG.Actor.dataModels, { character: Character });
});

Hooks.once("ready", () => {
  if (game.modules.get("estoc")?.active) return;
  ui.notifications.error(game.i18n.localize("ESTOC_SYSTEM.noModule"), { permanent: true });
});

// Foundry hides a new actor's bars. One that is imported or duplicated keeps its own settings.
Hooks.on("preCreateActor", (actor, data) => {
  if (data.prototypeToken) return;
  const { OWNER, HOVER } = CONST.TOKEN_DISPLAY_MODES;
  actor.updateSource({ prototypeToken: { displayBars: OWNER, displayName: HOVER } });
});

// A player's character is one man on every scene, whose wounds follow him.
Hooks.on("preCreateToken", (token) => {
  if (game.actors.get(token.actorId ?? "")?.hasPlayerOwner) token.updateSource({ actorLink: true });
});
