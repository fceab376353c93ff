import js from "@eslint/js";

export default [
    js.configs.recommended,
    // tsc knows which names there are, the browser's too.
    { rules: { "no-undef": "off", curly: "error", eqeqeq: "error", "prefer-const": "error" } },
];
