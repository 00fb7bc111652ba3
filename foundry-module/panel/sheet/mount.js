/** @import { Connection } from "../../client/connection.js" */
/** @import { Host } from "../host.js" */
import { Panel } from "../index.js";
import { sheetTab } from "./index.js";

/**
 * One character's sheet with nothing around it, as for an actor's window. Several may share a connection.
 * Call `destroy()` on what it returns when the window closes.
 * @param {HTMLElement} element It needs a height, and the page needs `panel.css`.
 * @param {Connection} connection
 * @param {Host} host Only `language` is needed.
 * @param {string} character His id in the cast, or the actor's that is linked to it.
 */
export function mountSheet(element, connection, host, character) {
  return new Panel(element, connection, host, sheetTab(character));
}
