/** boardgame.io, in memory: each move sends the whole state, filtered, to each seat. */
import { createRequire } from "node:module";

import { declare, opening, sealedFor } from "./toy.mjs";

const { Server } = createRequire(import.meta.url)("boardgame.io/server");
const [port, size] = process.argv.slice(2).map(Number);

const game = {
  name: "toy",
  disableUndo: true,
  setup: () => opening(size),
  turn: { activePlayers: { all: null } },
  moves: {
    declare: ({ G, random }, declaration) => void declare(G, declaration, (faces) => random.Die(faces)),
  },
  playerView: ({ G, playerID }) => ({
    ...G,
    sealed: Object.fromEntries(Object.keys(G.sealed).map((id) => [id, sealedFor(G, Number(playerID), id)])),
  }),
};

const server = Server({ games: [game], origins: false });
server.app.server.listen(port, "127.0.0.1", () => console.log("ready"));
