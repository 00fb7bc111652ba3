/** A socket whose far end is the test. */
import { once, EventEmitter } from "node:events";
import { Connection } from "../../foundry-module/client/connection.js";

export const WELCOME = { type: "welcome", version: 1, seat: { role: "player" }, encounters: [] };

export class Wire {
  /** Sent by the client, and not yet taken. */
  unread = [];
  socket = null;
  #news = new EventEmitter();

  openSocket = () => {
    const socket = {
      send: (text) => {
        this.unread.push(JSON.parse(text));
        this.#news.emit("frame");
      },
      close: () => (socket.closed = true),
    };
    setImmediate(() => socket.onopen?.());
    return (this.socket = socket);
  };

  /** The client's next frame. */
  async take() {
    while (this.unread.length === 0) await once(this.#news, "frame");
    return this.unread.shift();
  }

  say(frame) {
    this.socket.onmessage({ data: JSON.stringify(frame) });
  }

  cut() {
    this.socket.onclose({ code: 1006 });
  }

  async welcome(more) {
    const hello = await this.take();
    this.say({ ...WELCOME, ...more });
    return hello;
  }
}

/** A started connection, which is stopped with the test. */
export function connect(t, options) {
  const wire = new Wire();
  const connection = new Connection({
    credential: (key) => (key ? { key } : { ticket: "T" }),
    openSocket: wire.openSocket,
    ...options,
    timing: { firstRetry: 1, ...options?.timing },
  });
  t.after(() => connection.stop());
  connection.start();
  return { wire, connection };
}
