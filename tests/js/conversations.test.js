import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { VERSIONS } from "../../foundry-module/client/connection.js";
import { connect } from "./wire.js";

const FOLDER = new URL("../../protocol/conversations/", import.meta.url);

/** Does what the recorded client did, through the real one, which must send the very same frames. */
async function replay(t, file) {
  const { steps } = JSON.parse(readFileSync(new URL(file, FOLDER), "utf8"));
  const { code, ticket, key } = steps.find((step) => step.from === "client").frame;
  const { wire, connection } = connect(t, {
    credential: (held) => (held ? { key: held } : { code, ticket, key }),
  });
  const answers = new Map();
  const watchIds = new Map();
  let watch;

  for (const { from, frame } of steps) {
    if (from === "network") wire.cut();
    if (from === "server")
      wire.say(watchIds.has(frame.id) ? { ...frame, id: watchIds.get(frame.id) } : frame);
    if (from !== "client") continue;
    const { type, id, ...body } = frame;
    if (type === "hello") {
      assert.deepEqual(await wire.take(), { ...frame, versions: VERSIONS });
    } else if (type === "watch") {
      watch ??= connection.watch(body.encounter);
      const sent = await wire.take();
      watchIds.set(id, sent.id);
      assert.deepEqual({ ...sent, id }, frame);
    } else {
      answers.set(
        id,
        connection.request(type, body, { id }).catch((refusal) => refusal.code),
      );
      assert.deepEqual(await wire.take(), frame);
    }
  }

  const heard = steps.filter((step) => step.from === "server").map((step) => step.frame);
  for (const [id, answer] of answers) {
    const last = heard.findLast((frame) => frame.id === id);
    assert.deepEqual(await answer, last.result ?? last.code);
  }
  assert.deepEqual(wire.unread, []);
  return { connection, watch, heard };
}

for (const file of readdirSync(FOLDER)) {
  test(`the client holds up its end of ${file}`, async (t) => {
    const { connection, watch, heard } = await replay(t, file);
    const welcomed = heard[0].type === "welcome";
    assert.equal(connection.status.state, welcomed ? "online" : "refused");
    assert.equal(connection.status.refusal?.code, heard[0].code);
    assert.deepEqual(
      watch?.events ?? [],
      heard.flatMap((frame) => frame.events ?? []),
    );
  });
}

test("an undone ruling is struck out, and the view is as it was before it", async (t) => {
  const { watch, heard } = await replay(t, "1-a-gm-plays-a-round.json");
  const [, played, ruled] = heard.filter((frame) => frame.type === "update");
  assert.deepEqual(
    [...watch.undone],
    ruled.events.map((event) => event.seq),
  );
  assert.equal(ruled.changes.fighters.aude.gauges[0].value, 20);
  assert.deepEqual(watch.view.fighters.aude, played.changes.fighters.aude ?? heard[3].view.fighters.aude);
  assert.deepEqual(watch.view.answers, {});
});
