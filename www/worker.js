// Starts the lab's wasm in a worker. This script's query names the build, and keeps a cache from mixing two.
/** @type {{ importScripts(url: string): void, postMessage(message: string): void }} */
const scope = /** @type {any} */ (self);

(async () => {
  scope.importScripts(`lab.js${location.search}`);
  await wasm_bindgen({ module_or_path: `lab_bg.wasm${location.search}` });
})().catch((error) => scope.postMessage(JSON.stringify({ failed: String(error) })));
