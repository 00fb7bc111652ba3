import assert from "node:assert/strict";
import { test } from "node:test";
import { connect } from "./wire.js";

const stateIs = (connection, state) =>
  new Promise((resolve) => connection.on("status", (status) => status.state === state && resolve(status)));
const snapshot = (events, more) => ({
  type: "snapshot",
  encounter: "e",
  stream: "seat",
  title: "",
  ruleset: {},
  view: {},
  events,
  seq: events.at(-1)?.seq ?? 0,
  ...more,
});
const notes = (...numbers) => numbers.map((seq) => ({ seq, kind: "note" }));

test("a request that got no answer goes again with the same id, after the key and the watch", async (t) => {
  const { wire, connection } = connect(t);
  await wire.welcome({ key: "K" });
  connection.watch("e");
  await wire.take();
  wire.say(snapshot(notes(1, 2)));
  const answer = connection.request("answer", { action: "x" });
  const first = await wire.take();

  wire.cut();
  assert.equal((await wire.welcome()).key, "K");
  assert.equal((await wire.take()).since, 2);
  assert.deepEqual(await wire.take(), first);
  wire.say({ type: "receipt", id: first.id, result: { done: 1 } });
  assert.deepEqual(await answer, { done: 1 });
});

test("a download that is cut and asked for again is not doubled", async (t) => {
  const { wire, connection } = connect(t);
  const [pieces, progress] = [[], []];
  const done = connection.request(
    "export",
    {},
    { onChunk: (text) => pieces.push(text), onProgress: (...step) => progress.push(step) },
  );
  await wire.welcome();
  const { id } = await wire.take();
  wire.say({ type: "chunk", id, text: "a" });
  wire.cut();
  await wire.welcome();
  wire.say({ type: "progress", id, done: 1, total: 2 });
  for (const text of "ab") wire.say({ type: "chunk", id, text });
  wire.say({ type: "receipt", id, result: {} });
  await done;
  assert.deepEqual([pieces, progress], [["a", "b"], [[1, 2]]]);
});

test("a ticket is shown only to the server that gives the proof", async (t) => {
  const { wire, connection } = connect(t, {
    credential: () => ({ ticket: "T", challenge: "C", proof: "P" }),
  });
  assert.deepEqual(await wire.take(), { type: "challenge", challenge: "C" });
  wire.say({ type: "proof", proof: "wrong" });
  assert.equal(connection.status.refusal.code, "impostor");

  assert.equal((await wire.take()).type, "challenge");
  wire.say({ type: "proof", proof: "P" });
  assert.deepEqual(await wire.take(), { type: "hello", versions: [1], lang: "en", ticket: "T" });
});

test("a socket that has gone dead without a word is replaced", async (t) => {
  const { wire, connection } = connect(t, { timing: { answer: 1, ping: 1 } });
  await wire.welcome();
  const dead = wire.socket;
  connection.request("answer").catch(() => {});
  const sent = [await wire.take(), await wire.take(), await wire.take()];
  assert.deepEqual(
    sent.map((frame) => frame.type),
    ["answer", "ping", "hello"],
  );
  assert.ok(dead.closed);
});

test("a revoked seat stops trying, and its requests are refused", async (t) => {
  const { wire, connection } = connect(t);
  await wire.welcome();
  const pending = connection.request("answer");
  wire.say({ type: "refusal", id: null, code: "revoked", text: { key: "k" } });
  assert.equal(connection.status.state, "refused");
  await assert.rejects(pending, { code: "revoked" });
  await assert.rejects(connection.request("ping"), { code: "revoked" });
});

test("a credential that cannot be had yet is asked for again", async (t) => {
  const tries = [Promise.reject(new Error("no GM")), { ticket: "late" }];
  const { wire, connection } = connect(t, { credential: () => tries.shift() });
  assert.equal((await stateIs(connection, "waiting")).error.message, "no GM");
  assert.equal((await wire.welcome()).ticket, "late");
});

test("the lease is lost with the socket, and stood for again on the next", async (t) => {
  const { wire, connection } = connect(t);
  const changes = [];
  connection.on("lease", (held) => changes.push(held));
  connection.wantLease(true);
  await wire.welcome();
  await wire.take();
  wire.say({ type: "lease", held: true });
  wire.cut();
  await wire.welcome();
  assert.equal((await wire.take()).type, "lease");
  assert.deepEqual(changes, [true, false]);
});

test("after a backup is restored, the fight is followed again from its start", async (t) => {
  const { wire, connection } = connect(t);
  await wire.welcome();
  const watch = connection.watch("e");
  await wire.take();
  wire.say(snapshot(notes(1, 2, 3)));
  wire.say(snapshot([], { seq: 1 }));
  assert.equal((await wire.take()).since, 0);
  wire.say(snapshot(notes(1)));
  assert.deepEqual(watch.events, notes(1));
  wire.say(snapshot([], { seq: 1, history: "another" }));
  assert.equal((await wire.take()).since, 0);
});

test("the two streams keep apart, and a shared watch lasts until its last holder lets go", async (t) => {
  const { wire, connection } = connect(t);
  await wire.welcome();
  const [seat, again, open] = [connection.watch("e"), connection.watch("e"), connection.watch("e", "public")];
  wire.say(snapshot(notes(1), { stream: "public" }));
  assert.deepEqual([seat.seq, open.seq], [0, 1]);
  seat.release();
  assert.deepEqual(
    wire.unread.map((frame) => frame.type),
    ["watch", "watch"],
  );
  again.release();
  assert.equal(wire.unread.at(-1).type, "unwatch");
});

test("what is not understood is ignored", async (t) => {
  const { wire, connection } = connect(t);
  await wire.welcome();
  for (const data of ["{", "null", "7", '{"type": "novelty"}']) wire.socket.onmessage({ data });
  assert.ok(connection.online);
});

test("a client that is given an affinity connects again with it, once", async (t) => {
  const { wire, connection } = connect(t);
  await wire.welcome({ key: "K", affinity: "a b" });
  await stateIs(connection, "connecting");
  assert.equal((await wire.welcome({ affinity: "a b" })).key, "K");
  assert.deepEqual([connection.query, connection.online], ["?affinity=a+b", true]);
});
