/** The fight panel, in a Foundry window. */
/** @import { Host } from "../../panel/host.js" */
/** @import { Panel } from "../../panel/index.js" */
/** @import { Fights } from "../fights.js" */
/** @import { ServerLink } from "../link/server-link.js" */
/** @import { Destinations } from "../map/destinations.js" */
/** @import { Writer } from "../writer/writer.js" */
import { h, toElement } from "../../panel/dom.js";
import { GM } from "../../panel/fight/declaration.js";
import { mountPanel } from "../../panel/index.js";
import { onSceneReady } from "../adapter/canvas.js";
import { addJournalPage } from "../adapter/chat.js";
import { createWindow, language, notify, word } from "../adapter/interface.js";
import { setting, settingChanges } from "../adapter/settings.js";
import { onPointing, onTokensChange, target } from "../adapter/tokens.js";
import { me } from "../adapter/users.js";
import { awaited } from "../fights.js";
import { DEFAULT_ADDRESS, socketUrl } from "../link/address.js";
import { cellsOfTokens, sceneOffer } from "../map/fights-on-scenes.js";
import { cellPicker } from "../map/marks.js";
import { selection, usualGame } from "../sheets.js";
import { stageFor } from "../stage.js";
import { derivedId, inertHtml, parseHtml } from "../util.js";
import { banner } from "./banner.js";
import { connectionTab } from "./connection-tab.js";
import { mappingTab } from "./mapping-tab.js";

export class PanelWindow {
  #content = toElement(h("div.estoc-host"));
  #window = createWindow(this.#content);
  /** @type {Panel | undefined} */
  #panel;
  #link;
  #fights;
  #writer;
  #destinations;

  /**
   * @param {ServerLink} link
   * @param {Fights} fights
   * @param {Writer} writer
   * @param {Destinations} destinations
   */
  constructor(link, fights, writer, destinations) {
    this.#link = link;
    this.#fights = fights;
    this.#writer = writer;
    this.#destinations = destinations;
    const refresh = () => this.#panel?.refresh();
    link.on("change", refresh);
    link.connection.on("lease", refresh);
    settingChanges.on("writer", refresh);
    settingChanges.on("mappings", refresh);
    fights.on("redraw", refresh);
    onSceneReady(refresh);
    onPointing(refresh);
    onTokensChange(refresh);
    this.#openWhenAsked();
  }

  /** The panel runs while its window is closed, so that it has the fight to show even once the connection is lost. */
  mount() {
    this.#panel = mountPanel(this.#content, this.#link.connection, this.#host());
  }

  /** @param {string} [tab] */
  async open(tab) {
    if (tab) this.#panel?.showTab(tab);
    await this.#window.open();
    this.#panel?.refresh();
  }

  /**
   * @param {string} token
   * @param {string} [action]
   */
  async focusToken(token, action) {
    await this.open();
    const found = this.#fights.find(token);
    if (found) this.#panel?.open(found.watch.encounter);
    this.#panel?.focusToken(token, action);
  }

  async startFromSelection() {
    if (await this.#openOnline()) this.#panel?.startFromSelection();
  }

  async reinforceFromSelection() {
    if (!(await this.#openOnline())) return;
    if (this.#fights.watches.length) this.#panel?.reinforceFromSelection();
    else notify(word("tool.noFight"));
  }

  async #openOnline() {
    const { online } = this.#link.connection;
    await this.open(online ? undefined : "connection");
    return online;
  }

  /** At a fight's first question, and at any that interrupts. The HUD is enough for the others. */
  #openWhenAsked() {
    const introduced = new WeakSet();
    this.#fights.on("change", ({ watch, before }) => {
      const { prompt } = watch.view;
      if (!setting("openWhenAsked") || !prompt || prompt.id === before.prompt?.id) return;
      const asked = awaited(watch);
      if (!asked.length || (introduced.has(watch) && !prompt.reaction && !asked.includes(GM))) return;
      introduced.add(watch);
      void this.open().then(() => this.#panel?.open(watch.encounter));
    });
  }

  /** A player who goes through the GM's browser cannot reach the server's pages. */
  #manualAt() {
    const { address, state } = this.#link;
    const socket = (me().isGm || state === "direct") && socketUrl(address || DEFAULT_ADDRESS);
    return socket ? new URL(".", socket).href.replace("ws", "http") : undefined;
  }

  /** @returns {Host} */
  #host() {
    return {
      language,
      target,
      usualGame,
      selection: async () => {
        const { rulesets } = await this.#link.connection.request("rulesets");
        return selection(rulesets, this.#fights);
      },
      banner: (context) => banner(context, this.#link, this.#fights),
      stage: (encounter) => stageFor(encounter, this.#fights),
      scene: sceneOffer,
      cellsOfTokens,
      cellPicker,
      destination: (token) => this.#destinations.of(token) ?? null,
      manualAt: () => this.#manualAt(),
      mainTabs: ["fight", "setup", "prepared", "sheet"],
      tabs: [mappingTab(), connectionTab(this.#link, this.#writer)],
      writeJournal: (name, html) =>
        addJournalPage(
          { id: derivedId("journal"), name: word("journal") },
          { id: derivedId(name, html), name, html: inertHtml(parseHtml(html)) },
        ),
    };
  }
}
