/** The dialog in which a sheet and its portrait are changed. */

/** @import { Sheet, Values } from "../../client/types.js" */
/** @import { Context } from "../host.js" */
/** @import { Game } from "./sheet-view.js" */
import { h } from "../dom.js";
import { form } from "../form.js";

const PORTRAIT_PIXELS = 320;

/**
 * Only what is touched is sent, so that a change made meanwhile by somebody else stays.
 * @param {Context} context
 * @param {Sheet} sheet
 * @param {Game} game
 */
export function editSheet({ t, texts, refresh, dialog, connection }, sheet, { ruleset }) {
  const given = sheet.given ?? {};
  /** @type {Values} */
  const values = { ...given };
  /** @type {File | undefined} */
  let file;
  let removed = false;
  const pick = (/** @type {any} */ event) => (file = event.target.files[0]);
  const remove = (/** @type {any} */ event) => (removed = event.target.checked);
  const run = async () => {
    const changes = Object.entries(values).filter(([key, value]) => value !== given[key]);
    const chosen =
      file && (await shrunk(file).catch(() => Promise.reject(new Error(t("sheet.error.picture")))));
    await connection.request("sheet_save", {
      character: sheet.character,
      ruleset: ruleset.id,
      sheet: Object.fromEntries(changes),
      portrait: chosen ?? (removed ? "" : null),
    });
  };
  return dialog({
    title: sheet.name,
    wide: true,
    body: () => [
      sheet.fight && h("p.notice", null, t("sheet.edit.in_fight")),
      h(
        "label.field",
        null,
        h("span", null, t("sheet.portrait")),
        h("input", { type: "file", accept: "image/*", onchange: pick }),
      ),
      sheet.portrait &&
        h(
          "label.check",
          null,
          h("input", { type: "checkbox", onchange: remove }),
          t("sheet.portrait.remove"),
        ),
      form(ruleset.sheet, values, { texts, onChange: refresh }),
    ],
    actions: [{ label: t("cast.save"), run }],
  });
}

/**
 * A phone's photograph is far larger than a portrait needs to be.
 * @param {File} file
 * @returns {Promise<string>} In base 64.
 */
async function shrunk(file) {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, PORTRAIT_PIXELS / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(picture, 0, 0, width, height);
  return canvas.toDataURL("image/webp", 0.9).split(",")[1];
}
