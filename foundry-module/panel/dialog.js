/** @import { Child } from "./dom.js" */
/** @import { Context } from "./host.js" */
import { h, ignoreRepeats } from "./dom.js";
import { button } from "./icons.js";

/**
 * @typedef {object} DialogAction
 * @property {string} label
 * @property {"primary" | "danger"} [kind]
 * @property {() => unknown} [run] What it throws is shown, and the dialog stays open.
 */

/**
 * @typedef {object} Dialog
 * @property {string} title
 * @property {() => Child} body Called at each refresh.
 * @property {DialogAction[]} [actions] Enter runs the first. Each but a `danger` checks the fields first.
 * @property {boolean} [wide]
 * @property {boolean} [keepsWork] Closing it loses nothing, so Escape need not ask first.
 */

/** A dialog on show, above the page and holding the keyboard. */
export class OpenDialog {
  static #opened = 0;
  #key = OpenDialog.#opened++;
  #error = "";
  #busy = false;
  /** Something was typed since the last Escape. */
  #typed = false;
  #dialog;
  #context;
  #onClose;

  /**
   * @param {Dialog} dialog
   * @param {Context} context
   * @param {(acted: boolean) => void} onClose
   */
  constructor(dialog, context, onClose) {
    this.#dialog = dialog;
    this.#context = context;
    this.#onClose = onClose;
  }

  render() {
    const { title, body, actions = [], wide, keepsWork } = this.#dialog;
    const onclose = (/** @type {any} */ event) => this.#onClose(event.target.returnValue === "acted");
    const onsubmit = (/** @type {any} */ event) => {
      event.preventDefault();
      void this.#run(actions[Number(event.submitter?.value ?? 0)], event.target.closest("dialog"));
    };
    // A refusal is about what was sent, so it goes once that changes.
    const oninput = () => {
      this.#typed = true;
      if (!this.#error) return;
      this.#error = "";
      setTimeout(this.#context.refresh);
    };
    const mayLoseWork = actions.length > 0 && !keepsWork;
    const oncancel = (/** @type {Event} */ event) => {
      // A file picker's own `cancel` bubbles up to here.
      if (!mayLoseWork || !this.#typed || event.target !== event.currentTarget) return;
      event.preventDefault();
      this.#typed = false;
      this.#error = this.#context.t("panel.escape_again");
      this.#context.refresh();
    };
    const dismiss = this.#context.t(mayLoseWork ? "panel.cancel" : "panel.dismiss");
    return h(
      "dialog.dialog",
      { key: this.#key, class: { wide }, "aria-label": title, onclose, oncancel },
      h(
        "form",
        { onsubmit, oninput },
        h("h2", null, title),
        h("div.dialog-body.stack", null, body()),
        this.#error && h("p.notice.error", { role: "alert" }, this.#error),
        h(
          "footer.row",
          null,
          actions.map(({ label, kind = "primary" }, value) =>
            h(
              "button",
              { class: kind, value, formnovalidate: kind === "danger", onclick: ignoreRepeats },
              label,
            ),
          ),
          button(dismiss, (/** @type {any} */ event) => event.target.closest("dialog").close(), {
            class: "quiet",
          }),
        ),
      ),
    );
  }

  /**
   * @param {DialogAction | undefined} action
   * @param {HTMLDialogElement} element
   */
  async #run(action, element) {
    if (this.#busy) return;
    this.#busy = true;
    try {
      await action?.run?.();
      element.close("acted");
    } catch (error) {
      this.#error = this.#context.explain(error);
    }
    this.#busy = false;
    this.#context.refresh();
  }
}
