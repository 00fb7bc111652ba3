/** Reads the protocol's JSON Schema on standard input, and prints its TypeScript declarations. */
import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const schema = await json(process.stdin);

/**
 * Adapt a schema, and those inside it, to the generator, which reads an older draft than pydantic writes.
 * @param {any} node
 */
function adapt(node) {
  if (typeof node !== "object") return;
  // Pydantic gives each field a title, and each title would become a type.
  delete node.title;
  if (node.prefixItems) node.items = node.prefixItems;
  // A short list would become a union of tuples.
  else for (const bound of ["minItems", "maxItems"]) delete node[bound];
  // Python's `Any` would be taken for an object.
  if (Object.keys(node).every((key) => ["default", "description"].includes(key))) node.tsType = "any";
  // A reference with a description of its own would become a numbered copy of its target.
  if (node.$ref) {
    node.tsType = node.$ref.split("/").at(-1);
    delete node.$ref;
  }
  const { properties = {}, $defs = {}, items, additionalProperties, anyOf, oneOf } = node;
  const inside = [Object.values(properties), Object.values($defs), items, additionalProperties, anyOf, oneOf];
  inside.flat().filter(Boolean).forEach(adapt);
}

const results = Object.entries(schema["x-requests"]).map(([type, { result }]) => [type, result]);
const root = {
  description: "What each request's receipt holds, by the request's type.",
  type: "object",
  properties: Object.fromEntries(results),
  required: results.map(([type]) => type),
  $defs: schema.$defs,
};
adapt(root);

const declarations = await compile(root, "Results", {
  bannerComment: "// Written by scripts/generate.py, from the models in server/estoc/wire/. Do not edit.",
  additionalProperties: false,
  unknownAny: false,
  unreachableDefinitions: true,
  style: { printWidth: 110 },
});
// The generator signs each definition with a comment that says nothing.
const SIGNATURE = /(?: \*\n)? \* This interface was referenced by .*\n \* via the .*\n/g;
process.stdout.write(declarations.replace(SIGNATURE, "").replaceAll("/**\n */\n", ""));
