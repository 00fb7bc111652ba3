/** An actor's window under Estoc's own game system: his name and picture, above the panel's sheet. */
/** @import { Context } from "../../panel/host.js" */
/** @import { SheetActor } from "../adapter/actors.js" */
/** @import { ServerLink } from "../link/server-link.js" */
import { h, render, toElement } from "../../panel/dom.js";
import { SheetFeed } from "../../panel/sheet/feed.js";
import { mountSheet } from "../../panel/sheet/mount.js";
import { registerActorSheet } from "../adapter/actors.js";
import { language, word } from "../adapter/interface.js";
import { usualGame } from "../sheets.js";

/** @param {() => ServerLink} linkOf Foundry wants its sheets registered before the link can be made. */
export function showActorSheets(linkOf) {
  registerActorSheet((content, actor) => {
    const link = linkOf();
    const [heading, body] = [h("header.estoc-identity"), h("div.estoc-host")].map(toElement);
    content.replaceChildren(heading, body);
    const banner = (/** @type {Context} */ context) =>
      link.connection.online
        ? offerSheet(context, actor())
        : h("p.notice", null, word(`state.${link.state}`));
    const panel = mountSheet(body, link.connection, { language, usualGame, banner }, actor().uuid);
    const stop = link.on("change", panel.refresh);
    return {
      refresh() {
        render(heading, identity(actor()));
        panel.refresh();
      },
      destroy() {
        stop();
        panel.destroy();
      },
    };
  });
}

/** @param {SheetActor} actor */
function identity({ name, picture, isCopy, editable, rename, pickPicture }) {
  if (isCopy) return h("p", null, word("actor.copy", { name }));
  const onchange = (/** @type {any} */ { target }) => {
    if (target.value.trim()) rename(target.value.trim());
    else target.value = name;
  };
  const [disabled, label] = [!editable, word("actor.picture")];
  return [
    h(
      "button",
      { type: "button", disabled, title: label, onclick: pickPicture },
      h("img", { src: picture, alt: label }),
    ),
    h("input", {
      type: "text",
      value: name,
      maxlength: 120,
      disabled,
      onchange,
      "aria-label": word("actor.name"),
    }),
  ];
}

/**
 * For the GM, while the actor has no sheet.
 * @param {Context} context
 * @param {SheetActor} actor
 */
function offerSheet({ isGm, connection, games, say, attempt }, { uuid: id, name, hero }) {
  const { sheets } = SheetFeed.of(connection);
  if (!isGm || !sheets || sheets.some(({ character, links = [] }) => [character, ...links].includes(id)))
    return null;
  const give = async (/** @type {string} */ game) => {
    const matched = await attempt("cast_match", { characters: [{ id, name }] });
    // One who is in the cast already stays a hero, though no player owns his actor yet.
    const role = matched?.members[0] && !hero ? {} : { hero };
    if (matched) await attempt("cast_save", { characters: [{ id, name, ...role, sheets: { [game]: {} } }] });
  };
  const buttons = games.rulesets.map((game) =>
    h(
      "button",
      {
        key: game.id,
        type: "button",
        class: { primary: game.id === usualGame() },
        onclick: () => give(game.id),
      },
      say(game.name),
    ),
  );
  return h("div.notice.stack", null, h("p", null, word("actor.give", { name })), h("div.row", null, buttons));
}
