/** The tab of the encounters that the GM keeps for later. */

/** @import { PreparedSummary } from "../../client/types.js" */
/** @import { Context, Tab } from "../host.js" */
import { h } from "../dom.js";
import { button, icon } from "../icons.js";
import { EncounterForm, confirmLoss } from "../setup/encounter-form.js";
import { card } from "./card.js";
import { FILE_TYPES, exportFile, importFiles } from "./files.js";

class PreparedTab {
  #context;
  #form;
  #editing;
  /** Null until the server has answered. @type {PreparedSummary[] | null} */
  #listed = null;
  /** What the last import had to say. @type {{ message: string, failed?: boolean }[]} */
  #reports = [];
  #busy = false;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#form = new EncounterForm(context, "prepared");
    this.#editing = !this.#form.isBlank;
  }

  shown() {
    this.#reports = [];
    this.#form.shown();
    void this.#list();
  }

  destroy() {
    this.#form.destroy();
  }

  render() {
    return this.#editing ? this.#editor() : this.#listing();
  }

  #listing() {
    const context = this.#context;
    const { t } = context;
    const onchange = (/** @type {any} */ { target }) => {
      const files = [...target.files];
      // The same file can then be chosen again, once it is corrected.
      target.value = "";
      void this.#act(async () => (this.#reports = await importFiles(context, files)));
    };
    const picker = h("input.sr-only", { type: "file", multiple: true, accept: FILE_TYPES, onchange });
    return h(
      "div.prepared.stack",
      { "aria-busy": this.#busy || !this.#listed },
      h(
        "section.sheet.stack",
        { key: "head" },
        h("h2", null, t("prepared.title")),
        h("p.muted", null, t("prepared.intro")),
        h(
          "div.row",
          null,
          button(t("prepared.new"), () => this.#setEditing(true), { class: "primary", icon: "plus" }),
          h("label.map-file", null, picker, icon("scroll"), t("prepared.import")),
        ),
        this.#reports.map(({ message, failed }) =>
          h("p.notice", { class: { error: failed }, role: failed ? "alert" : "status" }, message),
        ),
        this.#listed?.length === 0 && h("p.muted", { key: "none" }, t("prepared.none")),
      ),
      this.#listed?.map((each) =>
        card(context, each, {
          launch: () => this.#act(() => this.#launch(each)),
          edit: () => this.#act(() => this.#edit(each)),
          balance: () => this.#act(() => this.#balance(each)),
          copy: () => this.#act(() => this.#copy(each)),
          export: () => this.#act(() => exportFile(context, each.id)),
          delete: () => this.#act(() => this.#delete(each)),
        }),
      ),
    );
  }

  #editor() {
    const [context, form] = [this.#context, this.#form];
    const { t } = context;
    const save = async () => {
      if (!(await form.send("prepared_save"))) return;
      await this.#list();
      this.#setEditing(false);
    };
    const leave = async () => {
      if (form.isChanged && !(await confirmLoss(context, t("prepared.give_up")))) return;
      form.clear();
      this.#setEditing(false);
    };
    const back = button(t("prepared.back"), leave, { key: "back", icon: "undo", class: "quiet" });
    return h(
      "div.prepared-editor.stack",
      null,
      h(
        "section.sheet.stack",
        { key: "head" },
        h("div.spread-out", null, h("h2", null, t("prepared.editing")), back),
        h("p.muted", null, t("prepared.editing.hint")),
      ),
      form.render({
        onSubmit: save,
        buttons: [
          h("button.primary.large", { disabled: !form.hasFighters }, t("prepared.save")),
          button(t("panel.cancel"), leave, { class: "quiet" }),
        ],
      }),
    );
  }

  /** @param {boolean} editing */
  #setEditing(editing) {
    this.#editing = editing;
    this.#reports = [];
    this.#context.refresh();
  }

  async #list() {
    const answer = await this.#context.connection.request("prepared").catch(() => null);
    this.#listed = answer?.prepared ?? this.#listed;
    this.#context.refresh();
  }

  /**
   * One at a time, so that a double click launches one fight.
   * @param {() => Promise<unknown>} action
   */
  async #act(action) {
    const { notify, explain, refresh } = this.#context;
    if (this.#busy) return;
    this.#busy = true;
    refresh();
    await action().catch((error) => notify(explain(error), "error"));
    this.#busy = false;
    await this.#list();
  }

  /** @param {PreparedSummary} summary */
  #open({ id }) {
    return this.#context.connection.request("prepared_open", { prepared: id });
  }

  /** @param {PreparedSummary} summary */
  async #launch(summary) {
    const { connection, host, open, notify, t } = this.#context;
    const staged = host.stage && (await host.stage((await this.#open(summary)).encounter));
    const { notices = {}, ...scene } = staged ?? {};
    const { encounter, tokens, tokenless } = await connection.request("prepared_launch", {
      prepared: summary.id,
      ...scene,
    });
    open(encounter);
    const warnings = [
      ...(tokenless.length > 0 ? [t("prepared.tokenless", { names: tokenless })] : []),
      ...tokens.flatMap((/** @type {string} */ token) => notices[token] ?? []),
    ];
    if (warnings.length > 0) notify(warnings.join(" "), "error");
  }

  /** @param {PreparedSummary} summary */
  async #edit(summary) {
    this.#form.load((await this.#open(summary)).encounter, summary.id);
    this.#setEditing(true);
  }

  /** @param {PreparedSummary} summary */
  async #balance(summary) {
    const { encounter, party } = await this.#open(summary);
    this.#context.draft = { ...encounter, fighters: [...encounter.fighters, ...party] };
    this.#context.showTab("balance");
  }

  /** @param {PreparedSummary} summary */
  #copy({ id, title }) {
    const { connection, t } = this.#context;
    const copyTitle = t("prepared.copy.title", { title: title.slice(0, 110) });
    return connection.request("prepared_copy", { prepared: id, title: copyTitle });
  }

  /** @param {PreparedSummary} summary */
  #delete({ id, title }) {
    const { connection, dialog, t } = this.#context;
    const label = t("prepared.delete");
    const run = () => connection.request("prepared_delete", { prepared: id });
    const body = () => h("p", null, t("prepared.delete.ask", { title }));
    return dialog({ title: label, body, actions: [{ label, kind: "danger", run }] });
  }
}

/** @type {Tab} */
export default {
  id: "prepared",
  label: "prepared.tab",
  roles: ["gm"],
  create: (context) => new PreparedTab(context),
};
