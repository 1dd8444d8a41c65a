import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "data"] },
  js.configs.recommended,
  { files: ["assets/**", "tests/browser/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/browser/**"], languageOptions: { globals: globals.node } },
];
