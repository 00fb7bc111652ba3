import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { Texts } from "../../foundry-module/client/texts.js";
import PANEL_TEXTS from "../../foundry-module/lang/panel.js";

const CATALOGUE = { hit: "{who} takes {n} {n|wound|wounds}", crowd: "{who} {who|flees|flee}" };
const [en, fr] = [new Texts("en", CATALOGUE), new Texts("fr", CATALOGUE)];

test("numbers and plurals follow the language", () => {
  assert.equal(en.t("hit", { who: "A", n: -1.5 }), "A takes −1.5 wounds");
  assert.equal(fr.t("hit", { who: "A", n: -1.5 }), "A takes −1,5 wound");
  assert.equal(en.t("hit", { who: "A", n: 0 }), "A takes 0 wounds");
});

test("fighters, texts and lists nest", () => {
  const who = [{ fighter: "a", name: "Aude" }, { key: "unknown.key" }];
  assert.equal(en.render({ key: "crowd", params: { who } }), "Aude, unknown.key flee");
});

test("people's text is never read as a template", () => {
  assert.equal(en.t("hit", { who: "{n} $& $1" }), "{n} $& $1 takes ? wounds");
  assert.equal(en.t("constructor"), "constructor");
});

test("each of the panel's texts takes the same parameters in both languages", () => {
  const parameters = (template) => [...new Set(template.match(/(?<=\{)\w+/g))].sort();
  for (const [key, french] of Object.entries(PANEL_TEXTS.fr)) {
    assert.deepEqual(parameters(french), parameters(PANEL_TEXTS.en[key]), key);
  }
});

test("each key that the code names is among the panel's texts", () => {
  const folder = new URL("../../foundry-module/", import.meta.url);
  const sources = readdirSync(folder, { recursive: true }).filter((name) =>
    /^(panel|table)\b.*\.js$/.test(name),
  );
  const code = sources.map((name) => readFileSync(new URL(name, folder), "utf8")).join("");
  const named = code.match(/(?<=")panel\.[\w.]+(?=")/g);
  assert.ok(named.length > 100);
  assert.deepEqual(
    named.filter((key) => !(key in PANEL_TEXTS.en)),
    [],
  );
});
