/** This tab's socket to the stand-in's server. */

const pending = new Map();
const handlers = new Map();
let socket;

export const onFrame = (type, handler) => handlers.set(type, handler);

/** Resolves with the world. Like socket.io, it keeps a quiet line alive. */
export function join(user) {
  const address = new URL(`socket?user=${user}`, location.href);
  socket = new WebSocket(address.href.replace("http", "ws"));
  setInterval(() => send({ type: "emit", channel: "ping" }), 500);
  return new Promise((resolve) => {
    socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      if (frame.type === "world") return resolve(frame);
      if (frame.type === "error") return pending.get(frame.id).reject(new Error(frame.message));
      const result = handlers.get(frame.type)?.(frame);
      pending.get(frame.id)?.resolve(result);
    };
  });
}

export const send = (frame) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(frame));

export function ask(frame) {
  const id = pending.size;
  return new Promise((resolve, reject) => {
    pending.set(id, { resolve, reject });
    send({ ...frame, id });
  });
}
