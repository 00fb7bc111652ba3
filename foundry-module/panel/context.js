/** @import { Connection } from "../client/connection.js" */
/** @import { Texts } from "../client/texts.js" */
/** @import { EncounterSummary, Language } from "../client/types.js" */
/** @import { Watch } from "../client/watch.js" */
/** @import { Context, Host } from "./host.js" */
import { OpenDialog } from "./dialog.js";
import { firstPlayed, recallFight, rememberFight } from "./following.js";
import { explain, loadTexts, offlineTexts } from "./texts.js";

const NOTICE_MS = { info: 5000, error: 15_000 };

/**
 * What all the tabs share: the texts, the games, the fight on show, notices and dialogs.
 * Its functions are bound, so that they can be picked out of it.
 * @implements {Context}
 */
export class PanelContext {
  /** @type {Watch | null} */
  watch = null;
  /** @type {Context["games"]} */
  games = { rulesets: [], pilots: [] };
  /** @type {Context["draft"]} */
  draft = null;
  /** @type {Context["wantedRecap"]} */
  wantedRecap = null;
  tab = "fight";
  /** The server's catalogue is in. */
  ready = false;
  /** @type {{ message: string, kind: "info" | "error" } | null} */
  notice = null;
  /** @type {Set<OpenDialog>} */
  dialogs = new Set();

  /** @type {Language} */
  #language;
  /** @type {Map<string, EncounterSummary>} */
  #seenFights = new Map();
  /** @type {(() => void)[]} */
  #leaveFight = [];
  #unsubscribe;
  #destroyed = false;

  /**
   * @param {Connection} connection
   * @param {Host} host
   * @param {() => void} refresh
   */
  constructor(connection, host, refresh) {
    this.connection = connection;
    this.host = host;
    this.refresh = refresh;
    this.#language = host.language();
    /** @type {Texts} */
    this.texts = offlineTexts(this.#language);
    this.#unsubscribe = [
      connection.on("status", refresh),
      connection.on("welcome", this.reloadGames),
      connection.on("encounters", (encounters) => void this.#follow(encounters)),
    ];
    if (connection.welcome) void this.reloadGames();
    void this.#follow(connection.encounters);
  }

  get isGm() {
    return this.connection.welcome?.seat.role === "gm";
  }

  /** @type {Context["t"]} */
  t = (key, params) => this.texts.t(key, params);

  /** @type {Context["say"]} */
  say = (value) => this.texts.render(value);

  /** @type {Context["explain"]} */
  explain = (error) => explain(error, this.texts);

  reloadGames = async () => {
    const [games] = await Promise.all([this.isGm && this.attempt("rulesets"), this.#loadTexts()]);
    if (games) this.games = games;
    this.refresh();
  };

  /** @type {Context["attempt"]} */
  attempt = async (type, body, options) => {
    if (this.notice?.kind === "error") this.dismiss();
    try {
      return await this.connection.request(type, body, options);
    } catch (error) {
      this.notify(this.explain(error), "error");
    } finally {
      this.refresh();
    }
  };

  /** @type {Context["notify"]} */
  notify = (message, kind = "info") => {
    const notice = (this.notice = { message, kind });
    setTimeout(() => this.notice === notice && this.dismiss(), NOTICE_MS[kind]);
    this.refresh();
  };

  dismiss = () => {
    this.notice = null;
    this.refresh();
  };

  /** @type {Context["dialog"]} */
  dialog = (dialog) =>
    new Promise((resolve) => {
      const open = new OpenDialog(dialog, this, (acted) => {
        this.dialogs.delete(open);
        this.refresh();
        resolve(acted);
      });
      this.dialogs.add(open);
      this.refresh();
    });

  /** @type {Context["showTab"]} */
  showTab = (tab) => {
    this.tab = tab;
    this.refresh();
  };

  /** @type {Context["open"]} */
  open = (encounter) => {
    this.#watchFight(encounter);
    this.showTab("fight");
  };

  /** @type {Context["showRecap"]} */
  showRecap = (encounter) => {
    this.wantedRecap = this.#seenFights.get(encounter) ?? null;
    this.showTab("chronicle");
  };

  /** Take up the host's language, if it has changed. */
  followLanguage() {
    if (this.host.language() === this.#language) return;
    this.#language = this.host.language();
    if (!this.ready) this.texts = offlineTexts(this.#language);
    if (this.connection.welcome) void this.#loadTexts();
  }

  destroy() {
    this.#destroyed = true;
    for (const stop of [...this.#unsubscribe, ...this.#leaveFight]) stop();
  }

  async #loadTexts() {
    // A refusal here means that the seat is gone, which the connection's status tells.
    const texts = await loadTexts(this.connection, this.#language).catch(() => null);
    if (texts?.language !== this.#language) return;
    this.texts = texts;
    this.ready = true;
    this.refresh();
  }

  /**
   * Everybody moves to a fight that has just begun, but a player stays in his own. One that was closed stays on show.
   * @param {EncounterSummary[]} encounters
   */
  async #follow(encounters) {
    const { connection, watch } = this;
    const newest = encounters.at(-1) ?? recallFight(connection);
    const isNew = newest && !this.#seenFights.has(newest.id);
    for (const each of newest ? [newest, ...encounters] : []) this.#seenFights.set(each.id, each);
    this.refresh();
    if (!isNew) return;
    if (connection.welcome?.seat.role !== "player" || encounters.length < 2)
      return this.#watchFight(newest.id);
    const newestFirst = encounters.map(({ id }) => id).reverse();
    const shown = newestFirst.filter((id) => id === watch?.encounter);
    const own = await firstPlayed(connection, [...shown, ...newestFirst]);
    if (this.watch === watch && !this.#destroyed) this.#watchFight(own ?? newest.id);
  }

  /** @param {string | null} encounter */
  #watchFight(encounter) {
    if (encounter === this.watch?.encounter) return;
    for (const stop of this.#leaveFight.splice(0)) stop();
    const watch = (this.watch = encounter ? this.connection.watch(encounter) : null);
    if (watch) {
      const refused = (/** @type {unknown} */ refusal) => {
        this.notify(this.explain(refusal), "error");
        this.#watchFight(null);
      };
      const changed = () => {
        this.refresh();
        if (!watch.view.discarded) return;
        this.notify(this.t("prepared.discarded", { title: watch.title }));
        this.#watchFight(this.connection.encounters.findLast(({ id }) => id !== encounter)?.id ?? null);
      };
      this.#leaveFight = [watch.on("change", changed), watch.on("refused", refused), () => watch.release()];
    }
    rememberFight(this.connection, this.#seenFights.get(encounter ?? ""));
    this.host.onOpen?.(encounter);
  }
}
