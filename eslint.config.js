import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".*/", "**/vendor", "**/watch.js"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
];
