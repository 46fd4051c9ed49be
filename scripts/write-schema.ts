import { writeFileSync } from "node:fs";
import { fileJsonSchema } from "../lib/save/json-schema.ts";

writeFileSync("docs/save.schema.json", JSON.stringify(fileJsonSchema(), null, 2) + "\n");
