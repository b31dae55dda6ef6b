import js from "@eslint/js";
import prettier from "eslint-config-prettier";
import vue from "eslint-plugin-vue";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const tests = ["**/*.test.ts", "**/testing/**", "e2e/**"];

export default defineConfig(
  globalIgnores(["**/dist", "**/*.generated.*", "test-results", "playwright-report"]),
  js.configs.recommended,
  ts.configs.strict,
  vue.configs["flat/recommended"],
  prettier,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: "error",
      // With noUncheckedIndexedAccess, `!` is how code says that an index is in range.
      "@typescript-eslint/no-non-null-assertion": "off",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
    },
  },
  {
    files: ["src/web/**"],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
    rules: { "vue/no-v-html": "error", "vue/require-default-prop": "off" },
  },
  {
    files: ["**/*.vue"],
    rules: {
      "vue/no-bare-strings-in-template": "error",
      // The type checker knows the DOM's names; this rule does not.
      "no-undef": "off",
    },
  },
  {
    files: ["src/{server,cli,contract}/**/*.ts", "src/web/**/*.ts"],
    ignores: tests,
    languageOptions: {
      parserOptions: {
        project: ["tsconfig.node.json", "src/web/tsconfig.json", "src/web/tsconfig.worker.json"],
        extraFileExtensions: [".vue"],
      },
    },
    rules: {
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/await-thenable": "error",
    },
  },
  {
    // AssemblyScript has 64-bit integers.
    files: ["packages/sudoku/kernel*/**"],
    rules: { "no-loss-of-precision": "off" },
  },
  {
    files: ["packages/*/src/**"],
    ignores: tests,
    rules: {
      "no-restricted-globals": ["error", { name: "Date", message: "The rules have no clock." }],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Randomness comes from a seed." },
      ],
    },
  },
);
