/** Encounter files, into the campaign and out of it. */

/** @import { MapSpec, Text } from "../../client/types.js" */
/** @import { Context } from "../host.js" */
import { Refusal } from "../../client/refusal.js";
import { download } from "../dom.js";
import { asBase64, checkSize } from "../uploads.js";

export const FILE_TYPES = ".yaml,.yml,.json,.dd2vtt,.df2vtt,.uvtt,.png,.jpg,.jpeg,.webp";
const MAP_FILE = /\.(dd2vtt|df2vtt|uvtt|png|jpe?g|webp)$/i;

/** @typedef {{ message: string, failed?: boolean }} Report */

/**
 * Keep each encounter among these files. A map or a picture goes with those that name it.
 * @param {Context} context
 * @param {File[]} files
 * @returns {Promise<Report[]>}
 */
export async function importFiles(context, files) {
  const { t, say, explain, connection } = context;
  const maps = files.filter(({ name }) => MAP_FILE.test(name));
  const unused = new Set(maps);
  /** @type {Report[]} */
  const reports = [];
  let count = 0;
  for (const file of files.filter((each) => !maps.includes(each))) {
    const about = (/** @type {string} */ reason) => t("panel.setup.fault", { where: file.name, reason });
    try {
      checkSize(file, context);
      const text = await file.text();
      const beside = context.host.maps && maps.find(({ name }) => text.includes(name));
      const read = beside ? await upload(context, beside) : undefined;
      if (beside) unused.delete(beside);
      const body = { name: file.name, base64: await asBase64(file), map: read?.map };
      const { warnings } = await connection.request("prepared_import", body);
      // What is said of a bare picture is about a grid that the encounter already has.
      const all = [...(read?.map.walls?.length ? read.warnings : []), ...warnings];
      reports.push(...all.map((warning) => ({ message: about(say(warning)) })));
      count += 1;
    } catch (error) {
      reports.push({ message: about(explain(error)), failed: true });
    }
  }
  const names = [...unused].map(({ name }) => name);
  if (names.length > 0) reports.push({ message: t("prepared.warning.unused", { names }) });
  return count > 0 ? [{ message: t("prepared.imported", { count }) }, ...reports] : reports;
}

/**
 * @param {Context} context
 * @param {File} file
 * @returns {Promise<{ map: MapSpec, warnings: Text[] }>}
 */
async function upload({ host }, file) {
  const response = await host.maps?.upload(file);
  const answer = await response?.json();
  if (!response?.ok) throw new Refusal(answer);
  return answer;
}

/**
 * Download it, and its map's picture under the name that the file gives it.
 * @param {Context} context
 * @param {string} prepared
 */
export async function exportFile({ connection, host, notify, t }, prepared) {
  const { name, text, picture } = await connection.request("prepared_export", { prepared });
  download(name, text, "application/yaml");
  if (!picture) return;
  if (!host.maps) return notify(t("prepared.warning.picture_at_table"));
  const image = await (await fetch(host.maps.pictureUrl(picture.split(".")[0]))).blob();
  download(picture, image, image.type);
}
