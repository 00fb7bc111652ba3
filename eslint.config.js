import js from "@eslint/js";
import globals from "globals";

const FOUNDRY_GLOBALS = `Actor CONFIG CONST ChatMessage Combat Combatant Folder Hooks JournalEntry PIXI Roll
  canvas foundry fromUuid fromUuidSync game ui`;
const foundry = Object.fromEntries(FOUNDRY_GLOBALS.split(/\s+/).map((name) => [name, "readonly"]));
const WITH_FOUNDRY = ["foundry-module/{foundry/adapter,system}/**", "tests/browser/foundry/standin/**"];

export default [
  { ignores: [".venv/", "**/node_modules/", "dist/", "server/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: WITH_FOUNDRY, languageOptions: { globals: foundry } },
  {
    files: ["foundry-module/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "People's text must stay text: build elements with h().",
        })),
        ...["subtle", "randomUUID"].map((property) => ({
          object: "crypto",
          property,
          message: "Pages served over plain http lack it.",
        })),
      ],
    },
  },
  { files: ["tests/{js,bench}/**", "scripts/*.js"], languageOptions: { globals: globals.node } },
];
