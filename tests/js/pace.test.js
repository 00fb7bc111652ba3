import assert from "node:assert/strict";
import { test } from "node:test";
import { Watch } from "../../foundry-module/client/watch.js";
import { Pace } from "../../foundry-module/panel/round/pace.js";

const fighter = (pv, more) => ({ status: "active", at: [0, 0], gauges: [{ id: "pv", value: pv }], ...more });
const hit = (amount) => ({
  kind: "exchange",
  actor: "a",
  target: "b",
  harms: [{ by: "a", to: "b", amount }],
});
const ROUND = [
  {
    kind: "move",
    actor: "a",
    path: [
      [0, 0],
      [1, 0],
    ],
    reveal: { choices: [] },
  },
  hit(10),
  hit(20),
  { kind: "status", actor: "b", status: "out" },
  { kind: "round" },
];

/** A watch that has just been sent `ROUND`, in which `b` goes from 25 to 0. */
function afterARound({ mock }, instant = false) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const watch = new Watch("fight", "seat", {});
  const pace = new Pace(watch, () => instant);
  const send = (events, changes = {}) => {
    const numbered = events.map((event, index) => ({ ...event, seq: watch.seq + 1 + index }));
    watch.receive({ type: "update", changes, events: numbered });
  };
  watch.receive({
    type: "snapshot",
    seq: 0,
    ruleset: {},
    view: { fighters: { a: fighter(9), b: fighter(25) } },
  });
  const fighters = { a: fighter(9, { at: [1, 0] }), b: fighter(0, { status: "out" }) };
  send(ROUND, { fighters, prompt: { id: "next" } });
  const shown = () => {
    const { a, b } = pace.view.fighters;
    return [pace.next, a.at[0], b.gauges[0].value, b.status];
  };
  return { pace, send, shown };
}

test("a move, each wound and a fall show as they are told, and the next question at once", (t) => {
  const { pace, shown } = afterARound(t);
  assert.equal(pace.view.prompt.id, "next");
  assert.deepEqual(
    pace.events.map(({ seq }) => seq),
    [1],
    "for its choices",
  );
  const steps = [shown()];
  while (pace.isTelling) {
    t.mock.timers.tick(1500);
    steps.push(shown());
  }
  assert.deepEqual(steps, [
    [1, 0, 25, "active"],
    [2, 1, 25, "active"],
    [3, 1, 15, "active"],
    [4, 1, 0, "active"],
    [Infinity, 1, 0, "out"],
  ]);
});

test("what a line leaves unchanged stays the same object, and so is not drawn again", (t) => {
  const { pace } = afterARound(t);
  t.mock.timers.tick(1500);
  const { view, events } = pace;
  assert.equal(pace.view, view);
  assert.equal(pace.events, events);
  t.mock.timers.tick(1500);
  assert.equal(pace.view.fighters.a, view.fighters.a, "he struck, and has yet to strike again");
  assert.notEqual(pace.view.fighters.b, view.fighters.b);
  assert.equal(pace.events.length, events.length + 1);
});

for (const [name, instant, act] of [
  ["skipping", false, ({ pace }) => pace.skip()],
  ["a ruling", false, ({ send }) => send([{ kind: "ruling" }])],
  ["reduced motion", true, () => {}],
]) {
  test(`${name} shows all at once`, (t) => {
    const scene = afterARound(t, instant);
    act(scene);
    assert.deepEqual(scene.shown(), [Infinity, 1, 0, "out"]);
  });
}

test("however much waits, it is told within seconds", (t) => {
  const { pace, send } = afterARound(t);
  send(Array.from({ length: 200 }, () => hit(0)));
  for (let waited = 0; waited < 12_000 + 1500; waited++) t.mock.timers.tick(1);
  assert.equal(pace.isTelling, false);
});

test("a round that the GM sets off by answering for somebody is still told line by line", (t) => {
  const { pace, send } = afterARound(t);
  pace.skip();
  send([{ kind: "ruling" }, ...ROUND]);
  assert.equal(pace.isTelling, true);
});
