/** The tab in which the GM invites people, and revokes their seats. */

/** @import { Character, Results, Seat, Values } from "../../client/types.js" */
/** @import { Context, Tab } from "../host.js" */
import { copyText } from "../clipboard.js";
import { h } from "../dom.js";
import { choicesOf, field, filled, form } from "../form.js";
import { button } from "../icons.js";
import { changeSeat, playable, playsField, toPlay } from "./seat-dialog.js";

const ROLE = field("role", "choice", "panel.role", {
  default: "player",
  choices: choicesOf("panel.role", ["player", "spectator", "gm"]),
});
const NAME = field("name", "text", "panel.name");

const LOOPBACK_LINK = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])[:/]/;

/** The server does not say when somebody comes or goes. */
const RELOAD_MS = 5000;

class Seats {
  #context;
  /** @type {Results["seats"]} */
  #list = { seats: [], plays: {}, online: [] };
  /** @type {Character[]} */
  #cast = [];
  /** @type {Values} */
  #values = {};
  /** @type {{ link: string, expires: number } | undefined} */
  #invitation;
  /** @type {{ code: string, expires: number } | undefined} */
  #pairing;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #reload;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
  }

  async shown() {
    void this.#load();
    this.#cast = (await this.#context.connection.request("cast").catch(() => null))?.characters ?? [];
    this.#context.refresh();
  }

  destroy() {
    clearTimeout(this.#reload);
  }

  render() {
    const { t } = this.#context;
    this.#reload ??= setTimeout(() => this.#load(), RELOAD_MS);
    const heads = ["panel.name", "panel.role", "panel.seats.plays"].map((key) => h("th", null, t(key)));
    return h(
      "div.seats.stack",
      null,
      this.#inviteForm(),
      h(
        "section.sheet.stack",
        { key: "list" },
        h("h2", null, t("panel.seats.list")),
        h(
          "table.list",
          null,
          h("thead", null, h("tr", null, heads, h("td", null))),
          h(
            "tbody",
            null,
            this.#list.seats.map((seat) => this.#seatRow(seat)),
          ),
        ),
      ),
      h(
        "section.sheet.stack",
        { key: "pair" },
        h("h2", null, t("panel.seats.pair")),
        h("p.hint", null, t("panel.seats.pair.hint")),
        h(
          "div.row",
          null,
          button(t("panel.seats.pair.go"), () => this.#pair()),
        ),
        this.#pairing && this.#secret("panel.code", this.#pairing.code, this.#pairing.expires),
      ),
    );
  }

  #inviteForm() {
    const { t, texts, refresh, attempt } = this.#context;
    const ownable = playable(this.#context, this.#cast);
    const role = this.#values.role ?? ROLE.default;
    const fields = [NAME, ROLE, ...(role === "player" && ownable.size > 0 ? [playsField(ownable)] : [])];
    const onsubmit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      const given = filled(fields, this.#values);
      const name = ownable.get(given.plays?.[0]) ?? t(`panel.role.${role}`);
      this.#invitation = await attempt("invite", { name, ...given, role, plays: toPlay(given.plays) });
      if (this.#invitation) this.#values = { role };
      await this.#load();
    };
    return h(
      "form.sheet.stack",
      { onsubmit },
      h("h2", null, t("panel.seats.invite")),
      form(fields, this.#values, { texts, onChange: refresh, nameOf: (id) => ownable.get(id) ?? id }),
      role === "player" && ownable.size === 0 && h("p.hint", null, t("panel.seats.nobody")),
      h("div.row", null, h("button.primary", null, t("panel.seats.invite.go"))),
      this.#invitation && this.#secret("panel.seats.link", this.#invitation.link, this.#invitation.expires),
      LOOPBACK_LINK.test(this.#invitation?.link ?? "") && h("p.notice", null, t("panel.seats.local")),
    );
  }

  /** @param {Seat} seat */
  #seatRow(seat) {
    const { t, dialog, connection } = this.#context;
    const online = this.#list.online.includes(seat.id);
    const plays = this.#list.plays[seat.id] ?? [];
    const change = () => changeSeat(this.#context, seat, plays, this.#cast).then(() => this.#load());
    const revoke = () =>
      dialog({
        title: t("panel.seats.revoke"),
        body: () => h("p", null, t("panel.seats.revoke.hint", { name: seat.name })),
        actions: [
          {
            label: t("panel.seats.revoke"),
            kind: "danger",
            run: () => connection.request("revoke", { seat: seat.id }),
          },
        ],
      }).then(() => this.#load());
    return h(
      "tr",
      { key: seat.id },
      h("td", null, seat.name, " ", online && h("span.chip.good", null, t("panel.state.online"))),
      h("td", null, t(`panel.role.${seat.role}`)),
      h("td", null, plays.map(({ name }) => name).join(", ")),
      h(
        "td",
        null,
        button(t("cast.edit"), change, { class: "small" }),
        " ",
        seat.id === connection.welcome?.seat.id
          ? h("span.muted", null, t("panel.seats.you"))
          : button(t("panel.seats.revoke"), revoke, { class: "small danger" }),
      ),
    );
  }

  /**
   * A link or a code to hand over.
   * @param {string} label
   * @param {string} value
   * @param {number} expires
   */
  #secret(label, value, expires) {
    const { t, texts, notify } = this.#context;
    const until = new Date(expires * 1000).toLocaleString(texts.language, {
      dateStyle: "long",
      timeStyle: "short",
    });
    const copy = (/** @type {any} */ event) => {
      const input = event.target.closest(".secret-box").querySelector("input");
      if (copyText(input)) notify(t("panel.seats.copied"));
    };
    return h(
      "div.secret-box",
      null,
      h(
        "div.row.bottom",
        null,
        h(
          "label.field",
          null,
          h("span", null, t(label)),
          h("input", { type: "text", readonly: true, value }),
        ),
        button(t("panel.seats.copy"), copy),
      ),
      h("small.hint", null, t("panel.seats.until", { until })),
    );
  }

  async #pair() {
    this.#pairing = await this.#context.attempt("pair");
    this.#context.refresh();
  }

  async #load() {
    this.#list = await this.#context.connection.request("seats").catch(() => this.#list);
    clearTimeout(this.#reload);
    this.#reload = undefined;
    this.#context.refresh();
  }
}

/** @type {Tab} */
export default {
  id: "seats",
  label: "panel.tab.seats",
  roles: ["gm"],
  create: (context) => new Seats(context),
};
