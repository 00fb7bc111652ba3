import assert from "node:assert/strict";
import { test } from "node:test";
import { guessPath, pathFor, scoresIn, withPath } from "../../foundry-module/foundry/actor-paths.js";

const SKILLS = "persuasion autorite seduction intrigue duperie athletisme equitation tir escrime".split(" ");
const skills = (score) => Object.fromEntries(SKILLS.map((id) => [id, score]));

/** Laid out as in the Foundry system for Les Lames du Cardinal. */
class Lame {
  escrime = { ecole: "francaise" };
  competences = skills({ valeur: 3 });
  get tenacite() {
    return 8;
  }
}
const figurant = { potentielAttaque: 2, combatTracker: { attaquesUtilisees: 0 }, competences: skills(1) };

const guess = (data, id, isCeiling = false) =>
  guessPath({ id, label: id, kind: "number" }, scoresIn(data), { render: String }, isCeiling);

test("all nine skills are found on both types of actor, and each reads its own", () => {
  const lame = new Lame();
  for (const id of SKILLS) {
    const both = withPath(figurant, guess(lame, id), guess(figurant, id));
    assert.equal(pathFor(lame, both), `competences.${id}.valeur`);
    assert.equal(pathFor(figurant, both), `competences.${id}`);
    assert.equal(pathFor(lame, withPath(figurant, both, "potentielAttaque")), `competences.${id}.valeur`);
  }
});

test("a worked-out score is found, and a name that only ends alike if it is the only one", () => {
  assert.equal(guess(new Lame(), "tenacite", true), "tenacite");
  assert.equal(guess(figurant, "attaques"), "potentielAttaque");
  assert.equal(guess({ ...figurant, bonus_attaque: 1 }, "attaques"), undefined);
});

test("a maximum is taken for a gauge's ceiling, and never for a score", () => {
  const data = { escrime: { max: 20, value: 7 }, pv: { value: 3, max: 25 }, tir: { max: 20 }, lancer: "" };
  assert.deepEqual(
    [guess(data, "escrime"), guess(data, "pv", true), guess(data, "tir"), guess(data, "lancer")],
    ["escrime.value", "pv.max", undefined, undefined],
  );
});
