/** The map editor: it starts a draft from a blank grid or a file, and draws on it. It sends nothing but the file. */

/** @import { MapSpec, Text, Values } from "../../../client/types.js" */
/** @import { Context } from "../../host.js" */
/** @import { MapDraft, Piece } from "./draft.js" */
import { Refusal } from "../../../client/refusal.js";
import { h } from "../../dom.js";
import { choicesOf, field, form } from "../../form.js";
import { button, icon } from "../../icons.js";
import { MapView } from "../view.js";
import { TOOLS, Tools } from "./tools.js";

/** @type {MapSpec} */
const BLANK = { size: [20, 14], walls: [] };
const SIDE = { minimum: 1, maximum: 500, required: true };
const MEASURES = [
  field("columns", "number", "panel.map.columns", SIDE),
  field("rows", "number", "panel.map.rows", SIDE),
  field("cell", "decimal", "panel.map.cell", { minimum: 0.25, maximum: 10, required: true }),
  field("grid", "choice", "panel.map.grid", {
    default: "square",
    choices: choicesOf("panel.map.grid", ["square", "hex-rows", "hex-columns"]),
  }),
];
const SNAP = field("snap", "flag", "panel.map.snap");

export class MapEditor {
  #context;
  #view;
  #tools;
  #loading = false;
  #fault = "";
  /** @type {Text[]} */
  #warnings = [];
  /** The measures as they are typed, and the map that they were read from or made. */
  #measures = { values: /** @type {Values} */ ({}), of: /** @type {MapSpec | null} */ (null) };
  /** Rows to a column, as the picture came. */
  #shape = 1;

  /**
   * @param {Context} context Its host has `maps`.
   * @param {MapDraft} draft
   */
  constructor(context, draft) {
    this.#context = context;
    this.draft = draft;
    this.#view = new MapView(context);
    this.#tools = new Tools(draft, context.refresh);
  }

  /** @param {Piece[]} pieces */
  render(pieces) {
    const { t, say, texts, refresh } = this.#context;
    const [{ draft }, tools] = [this, this.#tools];
    const { map } = draft;
    return h(
      "div.map-editor.stack",
      null,
      !map && h("p.hint", null, t("panel.map.none")),
      this.#sources(),
      this.#fault && h("p.notice.error", { role: "alert" }, this.#fault),
      this.#warnings.map((warning) => h("p.notice", { role: "status" }, say(warning))),
      map && [
        h(
          "div.map-tools.row",
          { role: "group", "aria-label": t("panel.map.tools") },
          TOOLS.map(this.#toolButton),
        ),
        h("p.map-hint.hint", null, t(`panel.map.${tools.tool}.hint`)),
        this.#view.render({
          map,
          tokens: draft.tokens(pieces),
          canDrag: () => tools.tool === "move",
          onDrop(id, cell) {
            draft.put(id, cell);
            refresh();
          },
          ...tools.scene(),
        }),
        form(MEASURES, this.#typedMeasures(map), { texts, onChange: () => this.#measure(map) }),
        form([SNAP], tools, { texts }),
      ],
    );
  }

  #sources() {
    const { t, refresh } = this.#context;
    const { map, canUndo } = this.draft;
    const onchange = (/** @type {any} */ { target }) => {
      if (target.files.length > 0) void this.#load(target.files[0]);
      target.value = "";
    };
    const undo = () => {
      this.draft.undo();
      refresh();
    };
    const accept = ".dd2vtt,.df2vtt,.uvtt,.json,image/png,image/jpeg,image/webp";
    return h(
      "div.map-sources.row",
      null,
      button(t("panel.map.blank"), () => this.#start(BLANK), { key: "blank", icon: "map" }),
      h(
        "label.map-file",
        null,
        h("input.sr-only", { type: "file", accept, disabled: this.#loading, onchange }),
        icon("scroll"),
        t(this.#loading ? "panel.map.loading" : "panel.map.file"),
      ),
      map && button(t("panel.map.remove"), () => this.#start(null), { key: "remove", class: "quiet" }),
      canUndo && button(t("panel.map.undo"), undo, { key: "undo", icon: "undo", class: "quiet" }),
    );
  }

  #toolButton = (/** @type {Tools["tool"]} */ tool) => {
    const chosen = tool === this.#tools.tool;
    const sign = { move: "prepare", exit: "flee", erase: "cross" }[/** @type {string} */ (tool)];
    return h(
      "button.small",
      { key: tool, type: "button", "aria-pressed": chosen, onclick: () => (this.#tools.tool = tool) },
      sign ? icon(sign) : h(`span.swatch.swatch-${tool}`),
      this.#context.t(`panel.map.${tool}`),
    );
  };

  /**
   * @param {MapSpec | null} map
   * @param {Text[]} [warnings]
   */
  #start(map, warnings = []) {
    this.draft.change({ map, at: {} });
    [this.#fault, this.#warnings] = ["", warnings];
    this.#tools.tool = map?.walls?.length ? "move" : "room";
  }

  /** @param {File} file */
  async #load(file) {
    const { host, t, explain, refresh } = this.#context;
    this.#loading = true;
    refresh();
    try {
      const response = await host.maps?.upload(file);
      const answer = await response?.json();
      if (!response?.ok) throw new Refusal(answer);
      this.#start(answer.map, answer.warnings);
    } catch (error) {
      this.#fault = error instanceof Refusal ? explain(error) : t("panel.map.unsent");
    }
    this.#loading = false;
    refresh();
  }

  /** @param {MapSpec} map */
  #typedMeasures(map) {
    if (map !== this.#measures.of) {
      const { size, cell = 1.5, grid = "square" } = map;
      this.#measures = { values: { columns: size[0], rows: size[1], cell, grid }, of: map };
      this.#shape = size[1] / size[0];
    }
    return this.#measures.values;
  }

  /** Take the measures once they make sense. A picture keeps its shape as its columns change. @param {MapSpec} map */
  #measure(map) {
    const { values } = this.#measures;
    if (map.picture && values.columns && values.columns !== map.size[0])
      values.rows = Math.max(1, Math.round(values.columns * this.#shape));
    const { columns, rows, cell, grid } = values;
    if ([columns, rows].every((count) => Number.isInteger(count) && count >= 1 && count <= SIDE.maximum)) {
      this.#measures.of = { ...map, size: [columns, rows], cell: cell ?? map.cell, grid };
      this.draft.change({ map: this.#measures.of });
    }
    this.#context.refresh();
  }
}
