/**
 * The fight panel. It knows no rule, no game and no tabletop.
 *
 * 1. A host (Foundry's window, or the browser table) calls `mountPanel` with an element, a `Connection`, and a
 *    `Host` that says what it can do.
 * 2. `PanelContext` holds what the tabs share: the texts, the games, the fight on show, notices and dialogs.
 * 3. Whatever changes calls `refresh()`. The panel then describes its whole page again with `h()`: the top bar,
 *    the current tab's `render()`, the dialogs. `dom.js` patches the elements to match.
 * 4. A click sends a request. The fight on show changes only when the server's update comes back.
 *
 * To add a tab, write a `Tab` (see `host.js`) and list it in `tabs.js`.
 */

/** @import { Connection } from "../client/connection.js" */
/** @import { Host, Tab, TabView } from "./host.js" */
import { PanelContext } from "./context.js";
import { h, render } from "./dom.js";
import { banner, notice, topBar } from "./frame.js";
import { TABS } from "./tabs.js";

/** Keys that work the panel's controls, and that a tabletop would take for its own shortcuts. */
const OWN_KEYS = /^(Tab|Enter| |Arrow\w+)$/;

/**
 * @param {HTMLElement} element It needs a height: the panel scrolls within it.
 * @param {Connection} connection The host starts and stops it.
 * @param {Host} host
 */
export function mountPanel(element, connection, host) {
  return new Panel(element, connection, host);
}

export class Panel {
  #element;
  #context;
  #only;
  /** @type {Map<string, TabView>} */
  #views = new Map();
  /** @type {TabView | null} */
  #shown = null;
  /** @type {WeakSet<HTMLDialogElement>} */
  #openedDialogs = new WeakSet();
  /** @type {string | null | undefined} */
  #reaction;
  #due = false;
  #destroyed = false;

  /**
   * @param {HTMLElement} element
   * @param {Connection} connection
   * @param {Host} host
   * @param {Tab} [only] Show this tab alone, with no top bar.
   */
  constructor(element, connection, host, only) {
    this.#only = only;
    this.#element = element;
    this.#context = new PanelContext(connection, host, this.refresh);
    this.refresh();
  }

  /** The id of the fight on show. */
  get encounter() {
    return this.#context.watch?.encounter ?? null;
  }

  /** Render again, once for all the calls made in this task, unless the panel is out of the page. */
  refresh = () => {
    if (this.#due) return;
    this.#due = true;
    queueMicrotask(() => {
      this.#due = false;
      if (!this.#destroyed && this.#element.isConnected) this.#render();
    });
  };

  /** @param {string} encounter */
  open(encounter) {
    this.#context.open(encounter);
  }

  /** @param {string} id */
  showTab(id) {
    this.#context.showTab(id);
  }

  /**
   * Bring up the choices of a token's fighter. With `action`, go on as if the user had clicked that option.
   * @param {string} token
   * @param {string} [action]
   */
  focusToken(token, action) {
    this.#ownView("fight").focusToken(token, action);
  }

  /** Prepare a fight among the host's selected tokens. */
  startFromSelection() {
    this.#ownView("setup").takeSelection();
  }

  /** Prepare to bring the host's selected tokens into the fight on show. */
  reinforceFromSelection() {
    this.#ownView("fight").reinforce();
  }

  destroy() {
    this.#destroyed = true;
    this.#views.forEach((view) => view.destroy?.());
    this.#context.destroy();
    render(this.#element, null);
  }

  /**
   * @param {"fight" | "setup"} id
   * @returns {any}
   */
  #ownView(id) {
    this.showTab(id);
    return this.#view(/** @type {Tab} */ (TABS.find((tab) => tab.id === id)));
  }

  /** @param {Tab} tab */
  #view(tab) {
    const view = this.#views.get(tab.id) ?? tab.create(this.#context);
    this.#views.set(tab.id, view);
    return view;
  }

  #tabs() {
    const { host, ready, connection } = this.#context;
    const role = connection.welcome?.seat.role;
    return (this.#only ? [this.#only] : [...TABS, ...(host.tabs ?? [])]).filter((tab) =>
      ready && role ? (tab.roles?.includes(role) ?? true) : tab.offline,
    );
  }

  #render() {
    const context = this.#context;
    context.followLanguage();
    const tabs = this.#tabs();
    const tab = tabs.find(({ id }) => id === context.tab) ?? tabs.at(0);
    const view = tab ? this.#view(tab) : null;
    if (view !== this.#shown) (this.#shown = view)?.shown?.();

    const [hadFocus, question] = [this.#hasFocus, this.#focusedQuestion];
    const page = { key: tab?.id, role: "tabpanel", tabindex: -1, "aria-label": tab && context.t(tab.label) };
    render(
      this.#element,
      h(
        "div.estoc.estoc-panel",
        { lang: context.texts.language, onkeydown: keepKeys },
        !this.#only && topBar(context, tabs, tab),
        banner(context),
        h(
          "div.page",
          page,
          view
            ? view.render()
            : h("p.empty", null, context.t(`panel.state.${context.connection.status.state}`)),
        ),
        notice(context),
        [...context.dialogs].map((dialog) => dialog.render()),
      ),
    );
    for (const dialog of this.#element.querySelectorAll("dialog")) {
      if (!this.#openedDialogs.has(dialog)) dialog.showModal();
      this.#openedDialogs.add(dialog);
    }
    const isNewQuestion = question && this.#focusedQuestion && question !== this.#focusedQuestion;
    if (hadFocus && (!this.#hasFocus || isNewQuestion)) this.#recoverFocus();
    this.#revealReaction();
  }

  /** The host may have moved the panel into another of the browser's windows. */
  get #hasFocus() {
    return this.#element.contains(this.#element.ownerDocument.activeElement);
  }

  /** What the focused control answers. A key that is held down must not go on to answer the next question. */
  get #focusedQuestion() {
    return this.#element.ownerDocument.activeElement
      ?.closest("[data-question]")
      ?.getAttribute("data-question");
  }

  /** Scroll to a new prompt that interrupts the round, so that the user sees it. */
  #revealReaction() {
    const prompt = this.#element.querySelector(".prompt.reaction");
    const id = prompt?.getAttribute("data-prompt");
    if (id !== this.#reaction) prompt?.scrollIntoView({ block: "nearest" });
    this.#reaction = id;
  }

  /** The focused element is gone or outdated, as when an answer closes a prompt: focus the next useful one. */
  #recoverFocus() {
    const selectors = [
      "dialog[open] button",
      ".takes-focus :is(input, select, button)",
      "[data-focus]",
      ".page",
    ];
    const next = selectors.map((selector) => this.#element.querySelector(selector)).find(Boolean);
    /** @type {HTMLElement | undefined} */ (next)?.focus();
  }
}

/** @param {KeyboardEvent} event */
function keepKeys(event) {
  const inDialog = /** @type {Element} */ (event.target).closest("dialog");
  if (inDialog || OWN_KEYS.test(event.key)) event.stopPropagation();
}
