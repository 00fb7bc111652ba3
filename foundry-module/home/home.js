/** The home page that `estoc open` shows: all that a GM would otherwise do in a terminal. */

/** @import { HomeState } from "./api.js" */
/** @import { Choices, Page } from "./page.js" */
import { h, render } from "../panel/dom.js";
import { button, icon } from "../panel/icons.js";
import { manualLink } from "../panel/manual.js";
import { offlineTexts } from "../panel/texts.js";
import { languageSwitch, pageLanguage } from "../table/language.js";
import { afterRestart, call, enter, Refused } from "./api.js";
import { backupCard } from "./backups.js";
import { campaignsCard, demoCard } from "./campaigns.js";
import { foundryCard, inviteCard } from "./connecting.js";

const root = /** @type {HTMLElement} */ (document.getElementById("home"));
/** @type {HomeState | null} */
let state = null;
/** @type {Choices} */
let chosen = {};
/** @type {unknown} */
let error = null;
let busy = false;
let ended = false;

/**
 * @param {() => Promise<unknown>} work
 * @param {() => Promise<HomeState | null>} [read] Gives the state that follows.
 */
async function act(work, read = () => call("state")) {
  if (busy) return;
  [busy, error] = [true, null];
  show();
  try {
    await work();
    state = await read();
  } catch (thrown) {
    error = thrown;
  }
  busy = false;
  show();
}

function quit() {
  return act(
    async () => (ended = Boolean(await call("quit"))),
    async () => null,
  );
}

function show() {
  const { t } = offlineTexts(pageLanguage());
  const said = error instanceof Refused ? error.message : t("panel.home.away");
  render(
    root,
    h(
      "div.estoc.home",
      { "aria-busy": busy },
      h(
        "header",
        null,
        h("h1.brand", null, icon("rapier"), "Estoc"),
        h("p", null, t("panel.home.motto")),
        !ended && manualLink(t, "contents", { label: t("panel.manual") }),
        languageSwitch(() => (state ? act(async () => {}) : show())),
      ),
      h(
        "div.notices",
        null,
        Boolean(error) && h("p.notice.error", { role: "alert" }, said),
        ended && h("p.notice", { role: "status" }, t("panel.home.quit.done")),
        busy && h("p.notice.waiting", { role: "status" }, t("panel.home.wait")),
      ),
      state && content(state, t),
    ),
  );
}

/**
 * @param {HomeState} now
 * @param {Page["t"]} t
 */
function content(now, t) {
  /** @type {Page} */
  const page = {
    state: now,
    t,
    chosen,
    choose(changes) {
      chosen = { ...chosen, ...changes };
      show();
    },
    act,
    restart: (work) => act(work, () => afterRestart(now)),
  };
  return [
    h(
      "div.stack",
      null,
      [...now.warnings, ...now.news].map((text) => h("p.notice", { role: "status" }, text)),
    ),
    h(
      "div.cards",
      null,
      h("div.stack", null, demoCard(page), campaignsCard(page), backupCard(page)),
      h("div.stack", null, foundryCard(page), inviteCard(page)),
    ),
    h(
      "footer",
      null,
      h("p", null, t("panel.home.quit.hint"), ` Estoc ${now.version}`),
      button(t("panel.home.quit"), quit, { icon: "flee" }),
    ),
  ];
}

// `pageshow` also fires when the GM comes back from a table with the browser's own button.
for (const event of ["pageshow", "hashchange"]) addEventListener(event, () => act(enter));
