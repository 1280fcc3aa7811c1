import js from "@eslint/js";
import globals from "globals";
import ts from "typescript-eslint";

export default ts.config(
  { ignores: ["dist", "pkg", "target", "test-results"] },
  js.configs.recommended,
  ...ts.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser, chaosShell: "readonly" } } },
  {
    files: ["tests/browser/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        { property: "setViewportSize", message: "Use resize() from support/window.js, which waits for the layout." },
      ],
    },
  },
);
