import assert from "node:assert/strict";
import { test } from "node:test";
import { Lineup, freeId } from "../../foundry-module/panel/setup/lineup.js";

const GAME = { id: "game", sheet: [{ id: "skill" }], options: [] };

function lineup(tokens, present, connection) {
  const host = { selection: () => tokens };
  return new Lineup(
    { host, connection, games: { rulesets: [GAME], pilots: [] }, t: (key) => key, refresh() {} },
    present,
  );
}

const guard = (token) => ({ id: "Garde", name: "Garde", token });

test("any name gives an id that is valid and free", () => {
  assert.equal(freeId("L’Écorcheur", []), "l-ecorcheur");
  assert.equal(freeId("<>", []), "x");
  assert.equal(freeId("Garde", ["garde-1", "garde-2"]), "garde_2");
  assert.equal(freeId("Garde 2", ["garde"]), "garde_2_2");
});

test("tokens of one name are numbered, on from those in the fight, and none comes twice", async () => {
  const newcomers = lineup(["t2", "t3", "t4"].map(guard), {
    ids: ["garde"],
    names: ["Garde 1", "Garde 2"],
    tokens: ["t2"],
  });
  assert.equal(await newcomers.addSelection(GAME), 2);
  assert.equal(await newcomers.addSelection(GAME), 0);
  const specs = newcomers.specs(GAME);
  assert.deepEqual(
    specs.map(({ name, token }) => [name, token]),
    [
      ["Garde 3", "t3"],
      ["Garde 4", "t4"],
    ],
  );
  assert.equal(new Set(["garde", ...specs.map(({ id }) => id)]).size, 3);
});

test("a member of the cast brings his own sheet, unless the GM changes it", () => {
  const party = lineup([]);
  party.cast = [{ id: "c", name: "Aude", hero: true, sheets: { game: { skill: 6 } } }];
  party.addCharacter(party.cast[0]);
  assert.equal(party.specs(GAME)[0].sheet, undefined);
  party.rows[0].sheets.game = { skill: 8 };
  assert.deepEqual(party.specs(GAME)[0].sheet, { skill: 8 });
});

test("a token keeps its scores when the GM then picks another game", async () => {
  const party = lineup([{ ...guard("t"), sheets: { game: { skill: 4 } } }]);
  await party.addSelection({ id: "another" });
  assert.deepEqual(party.specs(GAME)[0].sheet, { skill: 4 });
});

test("a token has the sheet of the member that the server names, asked again when it is renamed", async () => {
  const request = async (_, { characters }) => ({
    members: characters.map(({ name }) => (name === "Garde" ? "model" : null)),
  });
  const party = lineup([{ ...guard("t"), character: "Actor.a" }], {}, { request });
  party.cast = [{ id: "model", name: "Another name", sheets: { game: { skill: 6 } } }];
  await Promise.all([party.addSelection(GAME), party.addSelection(GAME)]);
  const [row, ...others] = party.rows;
  assert.deepEqual([party.keptSheet(row, "game"), row.blank, others], [{ skill: 6 }, false, []]);
  row.values.name = "Jussac";
  await party.matchRenamed();
  assert.deepEqual(party.keptSheet(row, "game"), {});
});

test("a token keeps its number, the tabletop's or an earlier fight's, unless another has it", async () => {
  const cases = [
    ["Garde (3), Garde (3), Garde (1)", "Garde (3), Garde (2), Garde (1)"],
    ["Garde, Garde, Garde 1, Garde 1", "Garde 2, Garde 3, Garde 1, Garde 4"],
  ];
  for (const [given, wanted] of cases) {
    const guards = lineup(given.split(", ").map((name, token) => ({ id: "g", name, token })));
    await guards.addSelection(GAME);
    assert.equal(guards.rows.map(({ values }) => values.name).join(", "), wanted);
  }
});

test("rows of one name are numbered on, and take no id of somebody who was removed", () => {
  const guards = lineup([], { ids: ["garde-4"], names: [] });
  for (const count of [2, 2, 1]) guards.add({ name: "Garde", count });
  const specs = guards.specs(GAME);
  assert.deepEqual(
    specs.map(({ id, name, first_number }) => [id, name, first_number]),
    [
      ["garde_2", "Garde", undefined],
      ["garde_3", "Garde", 3],
      ["garde-5", "Garde 5", undefined],
    ],
  );
});
