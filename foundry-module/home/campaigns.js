/** The cards that lead to a table: the demo, and the GM's campaigns. */

/** @import { Page } from "./page.js" */
import { h } from "../panel/dom.js";
import { button } from "../panel/icons.js";
import { recallGuide, rememberGuide } from "../table/memory.js";
import { call } from "./api.js";
import { card, oneLine } from "./page.js";

/** The campaign that commands use when they are given none. */
const DEFAULT = "default";

/** @param {Page} page */
export function demoCard({ t, act }) {
  const go = () => act(async () => location.assign((await call("demo")).link));
  const again = () => {
    rememberGuide({ done: [], hidden: false });
    return go();
  };
  return card(
    t,
    t("panel.home.demo"),
    "demo",
    h("p", null, t("panel.home.demo.hint")),
    button(t("panel.home.demo.go"), go, { class: "primary large", icon: "rapier" }),
    recallGuide().hidden && button(t("panel.guide.again"), again, { class: "quiet small" }),
  );
}

/** @param {Page} page */
export function campaignsCard(page) {
  const { t, state, act } = page;
  /** @type {(name: string, form: HTMLFormElement) => unknown} */
  const create = (name, form) => act(() => call("name", { name }).then(() => form.reset()));
  return card(
    t,
    t("panel.home.campaigns"),
    "campaigns",
    h(
      "ul.campaigns",
      null,
      state.campaigns.map((campaign) => h("li", { key: campaign.id }, campaignRow(page, campaign))),
    ),
    oneLine(t("panel.home.campaigns.new"), t("panel.home.campaigns.create"), {}, create),
  );
}

/**
 * @param {Page} page
 * @param {Page["state"]["campaigns"][number]} campaign
 */
function campaignRow(page, { id, name, fights }) {
  const { t, chosen, choose, act } = page;
  const rename = t("panel.home.campaigns.rename");
  if (chosen.renaming === id) {
    return oneLine(t("panel.name"), rename, { value: nameOf(page, name) }, (typed) =>
      act(() => call("name", { campaign: id, name: typed }).then(() => choose({ renaming: undefined }))),
    );
  }
  return h(
    "div.row",
    null,
    h(
      "strong",
      null,
      nameOf(page, name),
      h("small", null, t("panel.home.campaigns.fights", { count: fights })),
    ),
    button(rename, () => choose({ renaming: id }), { class: "quiet small" }),
    button(t("panel.home.campaigns.open"), () => sit(page, id), { class: "primary" }),
  );
}

/**
 * Go to the campaign's table, as its GM.
 * @param {Page} page
 * @param {string} campaign
 * @param {string} [tab]
 */
export function sit({ act }, campaign, tab) {
  return act(async () =>
    location.assign((await call("seat", { campaign })).link + (tab ? `&tab=${tab}` : "")),
  );
}

/**
 * The campaign that a code or an invitation is for.
 * @param {Page} page
 */
export function chosenCampaign({ state, chosen }) {
  return (state.campaigns.find(({ id }) => id === chosen.campaign) ?? state.campaigns[0]).id;
}

/**
 * It shows only if there are several.
 * @param {Page} page
 */
export function campaignChooser(page) {
  const { t, state, choose } = page;
  const onchange = (/** @type {any} */ event) => choose({ campaign: event.target.value, code: undefined });
  const options = state.campaigns.map(({ id, name }) => h("option", { value: id }, nameOf(page, name)));
  return (
    options.length > 1 &&
    h(
      "label.field",
      null,
      h("span", null, t("panel.home.campaigns.which")),
      h("select", { value: chosenCampaign(page), onchange }, options),
    )
  );
}

/**
 * @param {Page} page
 * @param {string} name
 */
function nameOf({ t }, name) {
  return name === DEFAULT ? t("panel.home.campaigns.default") : name;
}
