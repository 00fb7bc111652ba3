/** Foundry's chat and journal. */
/** @import { FightEvent, Ruleset, Values } from "../../client/types.js" */
/** @import { Round } from "../../panel/round/card.js" */

/**
 * @typedef {object} CardFlags What a browser needs to draw a card in its own language.
 * @property {Round} [round]
 * @property {number[]} [struck] The `seq` of its events that are undone.
 * @property {Pick<Ruleset, "cards" | "suits">} deck The playing cards that it shows.
 * @property {FightEvent} [event] An earlier release wrote a card for each event, with this and `undone`.
 * @property {boolean} [undone]
 */

/** @typedef {{ id: string, alias: string, content: string, rolls: Values[], card: CardFlags }} Message */

let lastStamp = 0;
/** How far the clock of Foundry's server is ahead of this browser's. */
let skew = 0;

/**
 * Foundry's server dates each setting that it stores, and the writer stores one before its first card.
 * `game.time.serverTime` is of no use here: it counts from the world's launch.
 */
export function followServerClock() {
  /** @param {Setting.Implementation} setting */
  const read = ({ _stats }) => void (skew = (_stats.modifiedTime ?? Date.now()) - Date.now());
  Hooks.on("createSetting", read);
  Hooks.on("updateSetting", read);
}

/**
 * An id that is taken would be overwritten, and shown again: such a message is left out.
 * @param {Message[]} messages
 */
export async function postMessages(messages) {
  const fresh = messages.filter(({ id }) => !game.messages.has(id));
  if (!fresh.length) return;
  // Foundry loads its chat in order of time, and several cards are written in one millisecond.
  // They end at the present, since it shows a message from the future as a year old.
  const first = Math.max(Date.now() + skew - fresh.length, lastStamp) + 1;
  lastStamp = first + fresh.length - 1;
  const data = fresh.map(({ id, alias, content, rolls, card }, index) => ({
    _id: id,
    timestamp: first + index,
    speaker: { alias },
    content,
    rolls: rolls.map(rebuilt),
    sound: rolls.length ? CONFIG.sounds.dice : null,
    whisper: [],
    flags: { estoc: { card } },
  }));
  await ChatMessage.createDocuments(data, { keepId: true });
}

/** @param {Values} roll */
const rebuilt = (roll) => Roll.fromJSON(JSON.stringify(roll));

/** @param {string} id */
export const cardInChat = (id) => game.messages.get(id)?.getFlag("estoc", "card");

/** @param {Message[]} messages */
export async function rewriteMessages(messages) {
  const changes = messages.map(({ id, content, rolls, card }) => {
    return {
      _id: id,
      content,
      rolls: rolls.map((roll) => JSON.stringify(rebuilt(roll))),
      flags: { estoc: { card } },
    };
  });
  if (changes.length) await ChatMessage.updateDocuments(changes);
}

/**
 * Any player can write a message with our flags, so only a GM's is drawn as a card.
 * @param {(card: CardFlags, content: Element) => void} draw
 */
export function onCardRender(draw) {
  Hooks.on("renderChatMessageHTML", (message, html) => {
    const card = message.getFlag("estoc", "card");
    const content = html.querySelector(".message-content");
    if (card && content && message.author?.isGM && message.isContentVisible) draw(card, content);
  });
}

/** @param {(said: { id: string, author: string, html: string }) => void} listener */
export function onPublicChat(listener) {
  Hooks.on("createChatMessage", (message) => {
    if (message.whisper.length || message.blind || message.getFlag("estoc", "card")) return;
    const rolls = message.rolls.map((roll) => foundry.utils.escapeHTML(`${roll.formula} = ${roll.total}`));
    const content = rolls.length && !message.content.includes("<") ? rolls.join(", ") : message.content;
    listener({ id: String(message.id), author: message.alias, html: `${message.flavor} ${content}` });
  });
}

/**
 * Add a page to a journal entry that players may read, making the entry if need be. Nothing is overwritten.
 * @param {{ id: string, name: string }} entry
 * @param {{ id: string, name: string, html: string }} page
 */
export async function addJournalPage(entry, page) {
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  const journal =
    game.journal.get(entry.id) ??
    (await JournalEntry.create({ _id: entry.id, name: entry.name, ownership }, { keepId: true }));
  if (!journal || journal.pages.has(page.id)) return;
  const sort = journal.pages.size + 1;
  await journal.createEmbeddedDocuments(
    "JournalEntryPage",
    [{ _id: page.id, name: page.name, type: "text", text: { content: page.html }, sort }],
    { keepId: true },
  );
}
