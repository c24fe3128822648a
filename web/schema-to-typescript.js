// Reads {name: JSON Schema} and prints {name: TypeScript}, for scripts/generate_types.py.
import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const options = {
  additionalProperties: false,
  bannerComment: "// Generated from the `types.py` modules by scripts/generate-types. Do not edit.",
  style: { printWidth: 100, bracketSpacing: true },
  unreachableDefinitions: true,
  unknownAny: false,
};

const files = {};
for (const [name, schema] of Object.entries(await json(process.stdin))) {
  const text = await compile({ ...schema, type: "object" }, "Root", options);
  files[name] = text
    .replace(/export interface Root \{[^}]*\}\n/, "")
    .replace(/( \*\n)? \* This interface was referenced by .*\n \* via the .*\n/g, "")
    .replaceAll("/**\n */\n", "");
}
console.log(JSON.stringify(files));
