/** Why a server cannot be reached. A browser tells a page nothing of it, so the cause is inferred. */
import { VERSIONS } from "../../client/connection.js";
import { askOnce, networkOf, socketUrl } from "./address.js";

const PATIENCE = 6000;

/** Each cause, and its cures from the simplest. Both are keys of the module's texts. */
export const CURES = {
  reachable: [],
  address: ["copy"],
  mixed: ["sameMachine", "localFoundry", "secureServer"],
  denied: ["allow", "localFoundry", "beside"],
  unasked: ["accept", "start"],
  insecurePage: ["localFoundry", "secureFoundry", "beside"],
  noSocket: ["copy", "upgrade", "publicUrl"],
  stranger: ["copy"],
  stopped: ["start", "copy"],
  unreachable: ["start", "listen", "certificate"],
  oldModule: ["updateModule"],
  oldServer: ["updateServer"],
};

/** @typedef {keyof typeof CURES} Cause */

/**
 * It shows the server no credential.
 * @param {string} address
 * @returns {Promise<Cause>}
 */
export async function diagnose(address) {
  const url = socketUrl(address);
  if (!url) return "address";
  const { blocked, opened, answer } = await askOnce(url, { type: "hello", versions: VERSIONS }, PATIENCE);
  if (answer?.code === "version") return olderSide(answer.versions);
  if (opened) return answer?.type === "refusal" ? "reachable" : "stranger";
  const network = networkOf(url);
  const mixed = location.protocol === "https:" && url.protocol === "ws:" && network !== "loopback";
  if (blocked || mixed) return "mixed";
  if (await answersHttp(url)) return "noSocket";
  if (network !== "public" && networkOf(location) === "public") {
    if (!isSecureContext) return "insecurePage";
    const state = await permission(network);
    if (state === "denied") return "denied";
    if (state === "prompt") return "unasked";
  }
  return network === "loopback" ? "stopped" : "unreachable";
}

/**
 * @param {number[]} versions The server's.
 * @returns {Cause}
 */
export function olderSide(versions) {
  return Math.max(...versions) > Math.max(...VERSIONS) ? "oldModule" : "oldServer";
}

/** @param {URL} socket */
async function answersHttp(socket) {
  const health = new URL("healthz", socket.href.replace("ws", "http"));
  const asked = fetch(health, { mode: "no-cors", cache: "no-store", signal: AbortSignal.timeout(PATIENCE) });
  return asked.then(Boolean, () => false);
}

/**
 * Whether this page may reach that network. Browsers name the permission in several ways, or have none.
 * @param {"loopback" | "private"} network
 */
async function permission(network) {
  for (const name of [
    network === "loopback" ? "loopback-network" : "local-network",
    "local-network-access",
  ]) {
    const status = await navigator.permissions?.query(/** @type {any} */ ({ name })).catch(() => null);
    if (status) return status.state;
  }
  return "granted";
}
