/** Defined by `lab.js`, which the build generates. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;

/** What the development server tells its pages. Each text changes with the thing that it names. */
interface ServerState {
  page: string;
  tables: string;
  lab: string;
  isLabDue: boolean;
}

/** One drawing, as `scripts/art.js` writes it. A thing that moves in a place also says how, and where it stands. */
interface ArtDrawing {
  box: [left: number, top: number, width: number, height: number];
  art: string;
  motion?: string;
  at?: [x: number, y: number, scale: number][];
}

type ArtSheet = Record<string, ArtDrawing>;

interface Window {
  /** The packed tables, which both programs read. Workers have it too. */
  ruinseedTables: { newest: Promise<string>; frozen(edition: number): string | undefined; isAsBuilt(): boolean };
  /** What the first part of a split game calls in place of the rest, and how it says that it has arrived. */
  ruinseedRest: { placeholders: object; follow(exports: WebAssembly.Exports): Promise<void> };
  /** A drawing as a bitmap with its corner and motion, or nothing until it has arrived. A negative scale mirrors it, and 0 only fetches it. */
  ruinseedArt(sheet: string, name: string, color: string, scale: number): [HTMLCanvasElement, number, number, string] | undefined;
  ruinseedStill(canvas: HTMLCanvasElement): HTMLElement;
  ruinseed: {
    act(action: { type: string }): unknown;
    summary(): { steps: number; outcome: string; digest: string; link: string };
    open(link: string): { steps: number; digest: string; link: string };
    seek(step: number): { link: string };
    legalActions(): { type: string }[];
  };
  /** Where the benchmark keeps what it notes in the page. */
  bench: { latencies: number[]; scripts: number[]; frames: number; tasks: number[]; memory?: WebAssembly.Memory };
}
