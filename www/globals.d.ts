/** Defined by `lab.js`, which the build generates. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
