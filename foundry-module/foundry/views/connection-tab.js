/** The panel's tab for pairing, for the route that this tab takes, and for finding out why it takes none. */
/** @import { Context, Tab } from "../../panel/host.js" */
/** @import { Cause } from "../link/diagnosis.js" */
/** @import { Pairing, ServerLink } from "../link/server-link.js" */
/** @import { Writer } from "../writer/writer.js" */
import { h } from "../../panel/dom.js";
import { word } from "../adapter/interface.js";
import { setting } from "../adapter/settings.js";
import { me, person } from "../adapter/users.js";
import { DEFAULT_ADDRESS, socketUrl } from "../link/address.js";
import { CURES, diagnose, olderSide } from "../link/diagnosis.js";

/**
 * @param {ServerLink} link
 * @param {Writer} writer
 * @returns {Tab}
 */
export function connectionTab(link, writer) {
  const create = (/** @type {Context} */ context) => new ConnectionView(context, link, writer);
  return { id: "connection", label: word("connection.tab"), offline: true, create };
}

/** @typedef {Omit<Pairing, "refusal"> & { cause?: Cause, refusal?: string }} Outcome */

class ConnectionView {
  #code = "";
  #busy = false;
  /** What the last test or pairing came to. @type {Outcome} */
  #result = {};
  #address;

  /**
   * @param {Context} context
   * @param {ServerLink} link
   * @param {Writer} writer
   */
  constructor(context, link, writer) {
    this.context = context;
    this.link = link;
    this.writer = writer;
    this.#address = link.address || DEFAULT_ADDRESS;
  }

  render() {
    return h("div.stack", null, this.#status(), me().isGm && this.#pairing(), this.#verdict());
  }

  #status() {
    const { state, address, connection } = this.link;
    const writing = connection.online && person(setting("writer").user);
    const mayClaim = state === "direct" && me().isGm && !connection.holdsLease;
    return h(
      "section.sheet.stack",
      { key: "status" },
      h("h2", null, word("connection.tab")),
      h("p", null, word(state === "unpaired" && !me().isGm ? "state.unpairedPlayer" : `state.${state}`)),
      address && h("p.muted", null, word("connection.server", { address })),
      connection.holdsLease && h("p", { key: "writer" }, word("connection.writing")),
      !connection.holdsLease &&
        writing &&
        h("p.muted", { key: "other" }, word("connection.writer", { name: writing.name })),
      h(
        "div.row",
        null,
        mayClaim &&
          h(
            "button",
            { type: "button", key: "claim", onclick: () => this.writer.claim() },
            word("connection.claim"),
          ),
        address && !me().isGm && this.#testButton(address),
      ),
    );
  }

  #pairing() {
    /** @type {(label: string, value: string, set: (value: string) => void, more?: object) => any} */
    const input = (label, value, set, more) => {
      const oninput = (/** @type {any} */ event) => {
        set(event.target.value);
        this.context.refresh();
      };
      const props = {
        type: "text",
        value,
        oninput,
        required: true,
        autocomplete: "off",
        spellcheck: "false",
        ...more,
      };
      return h("label.field", { key: label }, h("span", null, word(label)), h("input", props));
    };
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      void this.#run(() => this.#pair());
    };
    return h(
      "form.sheet.stack",
      { key: "pairing", onsubmit },
      h("h2", null, word(this.link.address ? "pairing.again" : "pairing.title")),
      h("p.muted", null, word("pairing.how")),
      input("pairing.address", this.#address, (address) => (this.#address = address)),
      input("pairing.code", this.#code, (code) => (this.#code = code), { maxlength: 100 }),
      h(
        "div.row",
        null,
        h("button.primary", { type: "submit", disabled: this.#busy }, word("pairing.pair")),
        this.#testButton(this.#address),
      ),
    );
  }

  /** @param {string} address */
  #testButton(address) {
    const onclick = () => this.#run(async () => ({ cause: await diagnose(address) }));
    return h(
      "button",
      { type: "button", key: "test", disabled: this.#busy, onclick },
      word("connection.test"),
    );
  }

  async #pair() {
    const address = this.#address.trim();
    if (!socketUrl(address)) return { cause: /** @type {Cause} */ ("address") };
    const { paired, shared, refusal } = await this.link.pair(address, this.#code.trim());
    if (paired || shared) this.#code = "";
    if (paired || shared) return { paired, shared };
    if (refusal && refusal.code !== "version") return { refusal: this.context.explain(refusal) };
    return { cause: await diagnose(address) };
  }

  /** @param {() => Promise<Outcome>} work */
  async #run(work) {
    this.#busy = true;
    this.context.refresh();
    try {
      this.#result = await work();
    } finally {
      this.#busy = false;
      this.context.refresh();
    }
  }

  /** @param {NonNullable<Pairing["shared"]>} shared */
  #askToShare({ campaign, accept }) {
    /** @type {(label: string, work: () => Promise<Outcome>) => any} */
    const button = (label, work) =>
      h("button", { type: "button", onclick: () => this.#run(work) }, word(label));
    return [
      h("p", null, word("pairing.shared", { campaign, world: this.link.original ?? "" })),
      h(
        "div.row",
        null,
        button("pairing.apart", async () => ({})),
        button("pairing.share", () => accept().then(() => ({ paired: true }))),
      ),
    ];
  }

  #verdict() {
    const { state, connection } = this.link;
    const versions = state === "version" && connection.status.refusal?.versions;
    const { refusal, paired, shared, cause = versions ? olderSide(versions) : undefined } = this.#result;
    /** @type {(fine: boolean, ...children: any[]) => any} */
    const box = (fine, ...children) =>
      h("div.notice.estoc-verdict", { role: "alert", class: { error: !fine } }, children);
    if (this.#busy) return box(true, word("connection.testing"));
    if (paired && connection.online) return box(true, word("pairing.done"));
    if (shared) return box(false, this.#askToShare(shared));
    if (refusal) return box(false, h("p", null, refusal), h("p", null, word("pairing.fresh")));
    if (!cause) return null;
    // A player has nothing to fix: he plays through the tunnel.
    if (!me().isGm && cause !== "reachable" && !cause.startsWith("old"))
      return box(true, word("cause.player"));
    const cures = CURES[cause].map((cure) => h("li", null, word(`cure.${cure}`)));
    return box(
      cause === "reachable",
      h("p", null, h("b", null, word(`cause.${cause}`))),
      cures.length > 0 && h("ul", null, cures),
    );
  }
}
