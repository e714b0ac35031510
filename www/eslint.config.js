import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["generated", "test-results"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node, wasm_bindgen: "readonly" } } },
];
