// Prints the capabilities that wasm-bindgen-test asks ChromeDriver for.
import { chromeFlags } from "./browser.js";

console.log(JSON.stringify({ "goog:chromeOptions": { binary: process.env.CHROME, args: chromeFlags } }));
