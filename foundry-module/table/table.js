/** The browser table: the panel, in a page of its own. */

/** @import { Credential } from "../client/connection.js" */
/** @import { Context, MapFiles } from "../panel/host.js" */
/** @import { Panel } from "../panel/index.js" */
import { Connection } from "../client/connection.js";
import { h, render } from "../panel/dom.js";
import { button, icon, iconButton } from "../panel/icons.js";
import { mountPanel } from "../panel/index.js";
import { explain, offlineTexts } from "../panel/texts.js";
import { Guide } from "./guide.js";
import { languageSwitch, pageLanguage } from "./language.js";
import { forgetKey, recallGuide, recallHomeKey, recallKey, rememberKey } from "./memory.js";

/** The campaign in which `estoc serve --demo` plays. */
const DEMO = "demo";

const root = /** @type {HTMLElement} */ (document.getElementById("table"));
/** @type {{ connection: Connection, panel: Panel, guide?: Guide } | null} */
let seated = null;
/** Why the last try at a seat failed. @type {unknown} */
let refusal = null;

/** @type {MapFiles} */
const maps = {
  pictureUrl: (id) => `pictures/${encodeURIComponent(id)}`,
  upload: (body) =>
    fetch("maps", { method: "POST", body, headers: { Authorization: `Bearer ${recallKey()}` } }),
};

/** @param {string} query */
function openSocket(query) {
  const url = new URL(`ws${query}`, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  return new WebSocket(url);
}

/**
 * @param {Credential} credential
 * @param {Credential | null} [fallback] Tried if the first is refused.
 */
function sit(credential, fallback) {
  leave();
  const connection = new Connection({
    credential: (key) => (key ? { key } : credential),
    openSocket,
    language: pageLanguage(),
  });
  connection.on("welcome", ({ key, seat, campaign }) => {
    const held = key ?? credential.key;
    if (held) rememberKey(held, seat.role === "gm");
    const inDemo = campaign.name === DEMO;
    // A GM who has seen neither the home page nor the demo came by the command line, and is no beginner.
    const guided = seat.role === "gm" && (inDemo || recallHomeKey() || recallGuide().done.length > 0);
    if (guided && seated) seated.guide ??= new Guide(connection, inDemo, seated.panel.refresh);
  });
  connection.on("status", (status) => {
    const turnedAway =
      status.state === "refused" || (credential.code && status.refusal && !connection.welcome);
    if (!turnedAway) return;
    if (fallback && !connection.welcome) return sit(fallback);
    const keyIsDead = (credential.key || connection.welcome) && status.refusal?.code !== "version";
    if (keyIsDead) forgetKey();
    refusal = status.refusal;
    showDoor();
  });
  render(root, null);
  const host = { language: pageLanguage, status, banner, maps, manualAt: () => "./" };
  seated = { connection, panel: mountPanel(root, connection, host) };
  connection.start();
}

function leave() {
  const was = seated;
  seated = null;
  was?.panel.destroy();
  was?.connection.stop();
}

function giveUpSeat() {
  forgetKey();
  refusal = null;
  showDoor();
}

/** @param {Context} context */
function banner(context) {
  const { status, welcome } = context.connection;
  if (!context.isGm || status.state !== "online") return null;
  const lines = [welcome?.campaign.name === DEMO && demoNotice(context), seated?.guide?.render(context)];
  return lines.some(Boolean) && lines;
}

/**
 * Without it, a GM would build his cast in the demo, and then look for it in vain.
 * @param {Context} context
 */
function demoNotice({ t }) {
  const way = button(t("panel.demo.leave"), recallHomeKey() ? goHome : giveUpSeat, { class: "small" });
  return h("p.notice.spread-out", null, h("span", null, t("panel.demo")), way);
}

/** @param {Context} context */
function status({ t, dialog, isGm }) {
  const confirmLeaving = async () => {
    const body = () => h("p", null, t("panel.door.leave.hint"));
    const label = t("panel.door.leave");
    if (await dialog({ title: label, body, actions: [{ label, kind: "danger" }] })) giveUpSeat();
  };
  return [
    languageSwitch(() => seated?.panel.refresh()),
    isGm && recallHomeKey()
      ? iconButton("home", t("panel.home"), goHome)
      : iconButton("flee", t("panel.door.leave"), confirmLeaving),
  ];
}

function goHome() {
  location.assign("home");
}

function showDoor() {
  leave();
  const texts = offlineTexts(pageLanguage());
  const { t } = texts;
  const onsubmit = (/** @type {any} */ event) => {
    event.preventDefault();
    sit({ code: event.target.elements.code.value, name: t("panel.role.gm") });
  };
  const code = {
    type: "text",
    name: "code",
    required: true,
    maxlength: 40,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  };
  render(
    root,
    h(
      "div.estoc.door",
      null,
      h("h1.brand", null, icon("rapier"), "Estoc"),
      h(
        "form.sheet.stack",
        { onsubmit },
        h("h2", null, t("panel.door.title")),
        Boolean(refusal) && h("p.notice.error", { role: "alert" }, explain(refusal, texts)),
        h("p", null, t("panel.door.player")),
        h("p", null, t("panel.door.gm")),
        h("label.field", null, h("span", null, t("panel.code")), h("input", code)),
        h("button.primary.large", null, t("panel.door.enter")),
      ),
      languageSwitch(showDoor),
    ),
  );
}

/** A ticket works once, so a link that is opened again falls back on the key that it gave. */
function arrive() {
  const { ticket, tab } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const key = recallKey();
  if (ticket) history.replaceState(null, "", location.pathname + location.search);
  if (ticket) sit({ ticket }, key ? { key } : null);
  else if (seated) return;
  else if (key) sit({ key });
  else showDoor();
  if (tab) seated?.panel.showTab(tab);
}

addEventListener("hashchange", arrive);
arrive();
