import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Texts } from "../../foundry-module/client/texts.js";
import PANEL_TEXTS from "../../foundry-module/lang/panel.js";

const CASES = JSON.parse(readFileSync(new URL("../text/names.json", import.meta.url), "utf8"));
const OTHERS = { stunned: "{fighter|Sonnée|Sonné}", left: "{hp} left", "left.veiled": "some left" };

test("names fit their sentences as they do on the server", () => {
  for (const [language, prose, template, params, told] of CASES) {
    const texts = new Texts(language, PANEL_TEXTS[language], OTHERS, { case: template });
    assert.equal((prose ? texts.tell : texts.render)({ key: "case", params }), told);
  }
});
