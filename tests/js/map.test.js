import assert from "node:assert/strict";
import { test } from "node:test";
import { MapDraft } from "../../foundry-module/panel/map/editor/draft.js";
import { cut, draw } from "../../foundry-module/panel/map/editor/strokes.js";
import { Grid } from "../../foundry-module/panel/map/grid.js";

for (const grid of ["square", "hex-rows", "hex-columns"]) {
  test(`on a grid of kind ${grid}, a point just inside a cell's corner is in that cell`, () => {
    for (const even of [false, true]) {
      const shape = new Grid({ size: [5, 4], grid, even });
      const cells = shape.cellsIn(shape.box);
      assert.equal(cells.length, 20);
      for (const cell of cells) {
        const centre = shape.centre(cell);
        for (const corner of shape.corners(cell))
          assert.deepEqual(shape.cellAt(corner.map((at, axis) => 0.9 * at + 0.1 * centre[axis])), cell);
      }
    }
  });
}

test("a door drawn along a slanting wall opens it, and one drawn across it does not", () => {
  const walls = [{ from: [0, 0], to: [4, 4] }];
  const door = { from: [2, 2], to: [1, 1], kind: "door" };
  assert.deepEqual(draw(walls, [door]), [{ from: [0, 0], to: [1, 1] }, { from: [2, 2], to: [4, 4] }, door]);
  assert.deepEqual(cut(walls, { from: [0, 2], to: [2, 0] }), walls);
});

test("fighters whom a smaller map leaves outside come back on it, each on a cell of his own", () => {
  const draft = new MapDraft({ size: [2, 2] }, { a: [0, 0], b: [9, 9], c: [9, 8] });
  const cells = draft
    .tokens(["a", "b", "c"].map((id) => ({ id, name: id, colour: "side-0" })))
    .map(({ at }) => at);
  assert.deepEqual(cells[0], [0, 0]);
  assert.equal(new Set(cells.map(String)).size, 3);
  assert.ok(cells.flat().every((index) => index < 2));
});
