/** The cards that bring others in: Foundry, and players at the browser table. */

/** @import { Page } from "./page.js" */
import { DEFAULT_ADDRESS } from "../foundry/link/address.js";
import { h } from "../panel/dom.js";
import { button } from "../panel/icons.js";
import { call } from "./api.js";
import { campaignChooser, chosenCampaign, sit } from "./campaigns.js";
import { card, oneLine, toCopy } from "./page.js";

const AFAR = "afar";

/** @param {Page} page */
export function foundryCard(page) {
  const { t, state, chosen, choose, act } = page;
  const ask = () => act(async () => choose(await call("code", { campaign: chosenCampaign(page) })));
  return card(
    t,
    t("panel.home.foundry"),
    "connection",
    h(
      "ol.steps",
      null,
      h("li", null, installing(page)),
      h("li", null, h("p", null, t("panel.home.foundry.enable"))),
      h(
        "li",
        null,
        h("p", null, t("panel.home.foundry.pair")),
        campaignChooser(page),
        button(t("panel.home.foundry.ask"), ask),
        chosen.code && [
          state.address !== DEFAULT_ADDRESS && toCopy(page, t("panel.home.foundry.address"), state.address),
          toCopy(page, t("panel.home.foundry.code"), chosen.code),
        ],
      ),
    ),
  );
}

/** @param {Page} page */
function installing(page) {
  const { t, state, act } = page;
  const byHand = [
    h("p", null, t("panel.home.foundry.paste")),
    toCopy(page, t("panel.home.foundry.manifest"), `${state.address}/foundry/module.json`),
    h("p", null, t("panel.home.foundry.paste_system")),
    toCopy(page, t("panel.home.foundry.system"), `${state.address}/foundry/system.json`),
  ];
  if (!state.foundry) return byHand;
  const { installed } = state.foundry;
  const label = t(installed.some(Boolean) ? "panel.home.foundry.update" : "panel.home.foundry.install");
  return [
    installed.every((version) => version === state.version)
      ? h("p.done", { role: "status" }, t("panel.home.foundry.installed"))
      : [
          h("p", null, t("panel.home.foundry.found")),
          button(label, () => act(() => call("install")), { class: "primary", title: state.foundry.folder }),
        ],
    h("details", { key: "by hand" }, h("summary", null, t("panel.home.foundry.by_hand")), byHand),
  ];
}

/** @param {Page} page */
export function inviteCard(page) {
  const { t, state, chosen, choose, restart } = page;
  const shared = state.shared_at ?? "";
  const afar = chosen.afar || (shared !== "" && !state.networks.includes(shared));
  const share = (/** @type {string} */ address) => restart(() => call("share", { address }));
  const onchange = (/** @type {any} */ { target }) => {
    const { value } = target;
    choose({ afar: value === AFAR });
    if (value !== AFAR) share(value);
  };
  const places = [
    ["", t("panel.home.invite.here")],
    ...state.networks.map((each) => [
      each,
      t("panel.home.invite.network", { address: new URL(each).hostname }),
    ]),
    [AFAR, t("panel.home.invite.afar")],
  ];
  return card(
    t,
    t("panel.home.invite"),
    "seats",
    h("p", null, t("panel.home.invite.foundry")),
    h("p", null, t("panel.home.invite.table")),
    h(
      "label.field",
      null,
      h("span", null, t("panel.home.invite.where")),
      h(
        "select",
        { value: afar ? AFAR : shared, onchange },
        places.map(([value, label]) => h("option", { value }, label)),
      ),
    ),
    afar &&
      oneLine(
        t("panel.home.invite.address"),
        t("panel.home.invite.use"),
        { value: shared, placeholder: "https://…", maxlength: 300 },
        share,
      ),
    shared && h("p.hint", null, t("panel.home.invite.firewall")),
    campaignChooser(page),
    button(t("panel.home.invite.go"), () => sit(page, chosenCampaign(page), "seats")),
  );
}
