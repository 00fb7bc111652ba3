/** The server's address, as a GM types it. */

export const DEFAULT_ADDRESS = "http://127.0.0.1:8626";

/**
 * The websocket under an address, with the scheme, host, port and path that were typed; or null if it is none.
 * @param {string} address
 */
export function socketUrl(address) {
  const typed = address.trim();
  const parts = /^(?:(?:http|ws)(s?):\/\/)?([^\s/?#@]+)([^\s?#]*)(?:[?#]\S*)?$/i.exec(typed);
  if (!parts || parts[2].endsWith(":")) return null;
  const [, secure = "", host, path] = parts;
  try {
    return new URL(`ws${secure}://${host}${path.replace(/(\/ws|\/foundry\/module\.json)?\/*$/, "")}/ws`);
  } catch {
    return null;
  }
}

/**
 * Where a host seems to be, from its name alone.
 * @param {{ hostname: string }} url
 * @returns {"loopback" | "private" | "public"}
 */
export function networkOf({ hostname }) {
  if (/^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/.test(hostname)) return "loopback";
  const range = /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)(\.\d+){2}$|^\[f[cde]/;
  return range.test(hostname) || /^[^.[]+$|\.(local|lan|home)$/.test(hostname) ? "private" : "public";
}

/**
 * Send one frame on a socket of its own, and give the first answer.
 * @param {URL} url
 * @param {object} frame
 * @param {number} timeout In milliseconds.
 * @returns {Promise<{ blocked?: boolean, opened?: boolean, answer?: any }>}
 */
export function askOnce(url, frame, timeout) {
  return new Promise((resolve) => {
    /** @type {WebSocket} */
    let socket;
    try {
      socket = new WebSocket(url);
    } catch {
      return resolve({ blocked: true });
    }
    let opened = false;
    /** @param {unknown} [answer] */
    const end = (answer) => {
      clearTimeout(timer);
      socket.close();
      resolve({ opened, answer });
    };
    const timer = setTimeout(end, timeout);
    socket.onclose = () => end();
    socket.onopen = () => {
      opened = true;
      socket.send(JSON.stringify(frame));
    };
    socket.onmessage = ({ data }) => {
      try {
        end(JSON.parse(data));
      } catch {
        end();
      }
    };
  });
}
