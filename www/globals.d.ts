/** Defined by `lab.js`, which the build generates. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;

interface Window {
  ruinseed: {
    summary(): { steps: number; outcome: string; digest: string; link: string };
    open(link: string): { steps: number; digest: string };
    seek(step: number): unknown;
  };
  /** Where the benchmark keeps what it notes in the page. */
  bench: { latencies: number[]; tasks: number[]; memory?: WebAssembly.Memory };
}
