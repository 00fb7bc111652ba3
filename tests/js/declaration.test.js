import assert from "node:assert/strict";
import { test } from "node:test";
import { firstGuess, settle, toggleCard } from "../../foundry-module/panel/fight/declaration.js";

const among = (...values) => ({
  id: "target",
  kind: "fighter",
  required: true,
  choices: values.map((value) => ({ value })),
});
const CARDS = { id: "cards", kind: "cards", required: true, sets: [["a"], ["b"], ["c"], ["a", "b"]] };
const NOTHING = { cards: [], target: null };

test("a lone opponent goes without saying, and so does the one targeted", () => {
  assert.deepEqual(settle([among("x")], NOTHING), { params: { target: "x" }, open: [] });
  assert.deepEqual(settle([among("x", "y")], { cards: [], target: "y" }).params, { target: "y" });
});

test("a target who is barred or is no opponent is asked for again", () => {
  const field = among("x", "y");
  field.choices.push({ value: "z", barred: { key: "far" } });
  for (const target of ["z", "friend"])
    assert.deepEqual(settle([field], { cards: [], target }).open, [field]);
});

test("the last opponent is proposed while he can still be chosen", () => {
  assert.deepEqual(firstGuess([among("x", "y")], { target: "y" }), { target: "y" });
  assert.deepEqual(firstGuess([among("x", "y")], { target: "gone" }), { target: "x" });
});

test("raised cards settle a field when they make one of its sets, in any order", () => {
  assert.deepEqual(settle([CARDS], { cards: ["b", "a"], target: null }).params, { cards: ["a", "b"] });
  assert.deepEqual(settle([CARDS], NOTHING).open, [CARDS]);
});

test("a card joins those raised only if they can be played together", () => {
  assert.deepEqual(toggleCard([CARDS], ["a"], "b"), ["a", "b"]);
  assert.deepEqual(toggleCard([CARDS], ["a"], "c"), ["c"]);
  assert.deepEqual(toggleCard([CARDS], ["a", "b"], "a"), ["b"]);
});
