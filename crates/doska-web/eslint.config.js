import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["prebuilt"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "prefer-const": "error" },
  },
  { files: ["*.js", "bundle/build.js", "tests/**"], languageOptions: { globals: globals.node } },
];
