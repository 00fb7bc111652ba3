/** The interface around the scene: tools, players, combat tracker, chat and notifications. */
import { Hooks, element, enrich, escapeHTML, only, strict } from "./core.js";
import { dice3d } from "./dice.js";

const find = (selector) => document.querySelector(selector);

/** A notification is HTML. Foundry strips scripts from it, but leaves images and links. */
const notify =
  (kind) =>
  (message, options = {}) => {
    only("A notification", options, "permanent");
    const item = find("#notifications").appendChild(
      element(`<li class="notification ${kind}">${message}</li>`),
    );
    item.onclick = () => item.remove();
  };

const controls = {
  render() {
    const records = {
      tokens: { name: "tokens", tools: { select: { name: "select", title: "Select", order: 1 } } },
    };
    Hooks.callAll("getSceneControlButtons", records);
    const tools = Object.entries(records.tokens.tools).filter(([, tool]) => tool.visible !== false);
    const buttons = tools.map(([name, tool]) => {
      only("A tool", tool, "name", "title", "icon", "order", "button", "visible", "onChange");
      if (tool.name !== name) throw new Error(`The tool ${tool.name} is filed under ${name}`);
      const title = game.i18n.localize(tool.title);
      const button = element(
        `<button type="button" data-tool="${name}" aria-label="${title}">${title[0]}</button>`,
      );
      button.onclick = (event) => tool.onChange?.(event, true);
      return button;
    });
    find("#scene-controls-tools").replaceChildren(...buttons);
  },
};

const players = {
  render() {
    const rows = game.users.filter((user) => user.active).map((user) => `<li>${escapeHTML(user.name)}</li>`);
    find("#players").innerHTML =
      `<div id="players-active"><ol class="players-list">${rows.join("")}</ol></div>`;
    Hooks.callAll("renderPlayers", this, find("#players"), {}, {});
  },
};

/**
 * The tracker keeps to the combat on show, until that one is deleted or an update activates another.
 * A double click on a row stands for its skull.
 */
const combat = {
  viewed: null,
  render(options = {}) {
    const kept = options.combat ?? game.combats.get(this.viewed?.id);
    const viewed = kept ?? game.combats.find((each) => each.active) ?? game.combats.contents[0] ?? null;
    this.viewed = viewed;
    const rows = (viewed?.turns ?? []).map((combatant, turn) => {
      const token = game.scenes.get(combatant.sceneId)?.tokens.get(combatant.tokenId);
      const states = `${combatant.isDefeated ? "defeated" : ""} ${turn === viewed.turn ? "active" : ""}`;
      if (combatant.hidden && !game.user.isGM) return "";
      return `<li class="combatant ${states}" data-combatant-id="${combatant.id}">
        <div class="token-name"><strong class="name">${escapeHTML(combatant.name || token.name)}</strong></div>
        <div class="token-initiative">${combatant.initiative ?? "<button>d20</button>"}</div></li>`;
    });
    find("#combat").innerHTML = viewed
      ? `<header><strong class="encounter-title">Round ${viewed.round}</strong></header>
         <ol class="combat-tracker">${rows.join("")}</ol>`
      : "";
    for (const row of find("#combat").querySelectorAll(".combatant"))
      row.ondblclick = () => viewed.combatants.get(row.dataset.combatantId)._toggleDefeated();
    Hooks.callAll("renderCombatTracker", this, find("#combat"), {}, {});
  },
};

const chat = {
  /** A message made twice under one id is shown twice, as its hook fires twice. */
  postOne(message) {
    if (!message.isContentVisible) return;
    find("#chat-log").appendChild(renderMessage(message)).scrollIntoView();
  },
  async updateMessage(message) {
    find(`[data-message-id="${message.id}"]`)?.replaceWith(renderMessage(message));
  },
};

/** Content with any element in it stands in place of the rolls. */
function renderMessage(message) {
  const custom = element(`<div>${message.content}</div>`).childElementCount > 0 || !message.rolls.length;
  const content = custom ? enrich(message.content) : message.rolls.map((roll) => roll.total).join(" ");
  const html = element(`<li class="chat-message" data-message-id="${message.id}">
    <header class="message-header">${escapeHTML(message.alias)}${enrich(message.flavor)}</header>
    <div class="message-content">${content}</div></li>`);
  html.hidden = dice3d.hides(message);
  Hooks.callAll("renderChatMessageHTML", message, html, {});
  return html;
}

export const ui = strict("ui", {
  notifications: strict("ui.notifications", {
    info: notify("info"),
    warn: notify("warning"),
    error: notify("error"),
  }),
  controls: strict("ui.controls", controls),
  players: strict("ui.players", players),
  combat: strict("ui.combat", combat),
  chat: strict("ui.chat", chat),
});
