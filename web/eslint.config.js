import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.worker } } },
  { files: ["words.js"], languageOptions: { sourceType: "script" } },
  { files: ["page/*"], languageOptions: { globals: { say: "readonly", speak: "readonly", languageOf: "readonly" } } },
  { files: ["tests/*", "bench.js"], languageOptions: { globals: { ...globals.node, glassbox: "readonly" } } },
];
