/**
 * How the load sits at each contender's table. Each function opens one table's five sockets, calls `heard` for
 * each frame of a command, and returns `send`, which gives a command and says how many frames it will bring.
 */
import { once } from "node:events";
import { createRequire } from "node:module";

import { Client } from "colyseus.js";
import WebSocket from "ws";

import { SEATS } from "./toy.mjs";

const { io } = createRequire(import.meta.url)("socket.io-client");

async function eachSeat(sit) {
  const seats = [];
  for (let seat = 0; seat < SEATS; seat++) seats.push(await sit(seat));
  return seats;
}

async function open(url) {
  const socket = new WebSocket(url, { perMessageDeflate: false });
  await once(socket, "open");
  return socket;
}

/** How many odds were asked for, and how many came. They are asked for only while `wanted`. */
export const odds = { wanted: false, asked: 0, given: 0 };

export async function estoc({ ports, keys, meet, together, odds: seeOdds }, table, fighters, heard) {
  let encounter, prompt, settle;
  let count = 0;
  const ask = (socket, frame) => {
    socket.send(JSON.stringify(frame));
    return new Promise((resolve) => (settle = resolve));
  };
  const sockets = await eachSeat(async (seat) => {
    const socket = await open(`ws://127.0.0.1:${ports[(table + (meet ? 0 : seat)) % ports.length]}/ws`);
    socket.on("message", (data) => {
      const frame = JSON.parse(data);
      if (frame.id?.startsWith("o") && (frame.result || frame.code === "late")) {
        odds.given += frame.result ? 1 : 0;
        return;
      }
      if (odds.wanted && frame.changes?.prompt) {
        const { id, target } = fighters.find((each) => each.seat === seat);
        const question = { encounter, prompt: frame.changes.prompt.id, fighter: id, target };
        socket.send(JSON.stringify({ type: "odds", id: `o${odds.asked++}`, ...question }));
      }
      if (frame.type === "refusal") throw new Error(frame.message);
      if (seat === 0) prompt = (frame.view ?? frame.changes)?.prompt?.id ?? prompt;
      if (frame.type === "update" || frame.id?.startsWith("a")) heard(data.length);
      else if (frame.type === "welcome" || frame.type === "receipt") settle(frame.result);
    });
    await ask(socket, { type: "hello", versions: [1], key: keys[table][seat] });
    if (seat === 0) {
      const described = fighters.map(({ id, name, side, sheet }) => ({ id, name, side, sheet }));
      const settings = { round_limit: 100000, ...(seeOdds && { players_see_odds: true }) };
      const spec = { ruleset: "gant-epee", settings, fighters: described };
      ({ encounter } = await ask(socket, { type: "start", id: "start", encounter: spec }));
    }
    await ask(socket, { type: "watch", id: "watch", encounter });
    return socket;
  });
  const answers = {};
  return ({ id, seat, target }, action) => {
    let request = { type: "answer", fighter: id, action, params: { target } };
    if (together && seat === 0) {
      answers[id] = { action, params: { target } };
      if (id !== fighters.at(-1).id) return 0;
      request = { type: "answers", answers };
    }
    sockets[seat].send(JSON.stringify({ id: `a${count++}`, encounter, prompt, ...request }));
    return SEATS + 1;
  };
}

export async function echo({ ports }, table, fighters, heard) {
  const sockets = await eachSeat(async () => {
    const socket = await open(`ws://127.0.0.1:${ports[0]}/ws?table=${table}`);
    return socket.on("message", (data) => JSON.parse(data) && heard(data.length));
  });
  return ({ id, seat, target }, action) => {
    sockets[seat].send(JSON.stringify({ type: "answer", fighter: id, action, params: { target } }));
    return SEATS;
  };
}

/** Its wire protocol directly: its own client would run each move again, and slow the load. */
export async function boardgame({ ports }, table, fighters, heard) {
  const match = `table-${table}`;
  let stateId = 0;
  const sockets = await eachSeat(async (seat) => {
    const socket = io(`http://127.0.0.1:${ports[0]}/toy`, { transports: ["websocket"], forceNew: true });
    socket.emit("sync", match, String(seat), undefined, SEATS);
    await new Promise((resolve) => socket.once("sync", resolve));
    return socket.on("update", (_, state) => {
      stateId = state._stateID;
      heard(0);
    });
  });
  return ({ id, seat, target }, action) => {
    const payload = { type: "declare", args: [{ fighter: id, action, target }], playerID: String(seat) };
    sockets[seat].emit("update", { type: "MAKE_MOVE", payload }, stateId, match, String(seat));
    return SEATS;
  };
}

export async function colyseus({ ports }, table, fighters, heard) {
  const client = new Client(`ws://127.0.0.1:${ports[0]}`);
  let roomId;
  const rooms = await eachSeat(async (seat) => {
    const room = await (roomId ? client.joinById(roomId, { seat }) : client.create("toy", { seat }));
    roomId = room.roomId;
    room.onMessage("update", () => heard(0));
    return room;
  });
  return ({ id, seat, target }, action) => {
    rooms[seat].send("declare", { fighter: id, action, target });
    return SEATS;
  };
}
