/** Colyseus, with its rooms in memory: each command sends one event to each seat. */
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

import { declare, opening, sealedFor } from "./toy.mjs";

const [port, size] = process.argv.slice(2).map(Number);
const die = (faces) => 1 + Math.floor(Math.random() * faces);

class Toy extends Room {
  onCreate() {
    const state = opening(size);
    this.onMessage("declare", (_, declaration) => {
      const { fighter } = declaration;
      const resolved = declare(state, declaration, die);
      for (const client of this.clients) {
        const news = resolved
          ? { round: state.round, events: state.events }
          : { fighter, answer: sealedFor(state, client.userData, fighter) };
        client.send("update", news);
      }
    });
  }

  onJoin(client, { seat }) {
    client.userData = seat;
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("toy", Toy);
await server.listen(port, "127.0.0.1");
console.log("ready");
