import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "build-*/"] },
  js.configs.recommended,
  {
    rules: {
      curly: "error",
      eqeqeq: "error",
      "max-len": ["error", { code: 100, ignoreStrings: true }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { ignores: ["web/**/*.js", "bindings/javascript/src/"], languageOptions: { globals: globals.node } },
  {
    files: ["bindings/javascript/src/*.js"],
    languageOptions: { globals: globals["shared-node-browser"] },
  },
  { files: ["web/**/*.js", "tests/view/*.mjs"], languageOptions: { globals: globals.browser } },
  {
    // Names and comments from a file must never be parsed as markup.
    files: ["web/**/*.js"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
];
