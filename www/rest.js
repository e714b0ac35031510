// Fetches the rest of the game's wasm, which `scripts/split.js` has set apart from what a ruin's opening needs.
(() => {
  const address = document.querySelector('meta[name="ruinseed-rest"]')?.getAttribute("content");
  if (!address) return;

  /** @type {WebAssembly.Exports} */
  let first;
  /** @type {WebAssembly.Table | undefined} */
  let functions;
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let coming;

  /** The rest writes its functions over their placeholders, in the last of the tables. */
  const join = (/** @type {WebAssembly.Module} */ rest) => {
    if (functions) return;
    new WebAssembly.Instance(rest, { primary: first });
    functions = Object.values(first).findLast((value) => value instanceof WebAssembly.Table);
  };

  const fetchRest = () => (coming ??= fetch(address).then((response) => response.arrayBuffer()).then(WebAssembly.compile));
  const prefetch = () => fetchRest().then((rest) => first && join(rest)).catch(() => (coming = undefined));

  /** For a call that comes first. It blocks, since its caller is in the middle of a step. */
  const fetchNow = () => {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    // A blocking request gives only text. In this encoding each character's low byte is the file's.
    request.overrideMimeType("text/plain; charset=x-user-defined");
    try {
      request.send();
      const text = request.responseText;
      join(new WebAssembly.Module(new Uint8Array(text.length).map((_, index) => text.charCodeAt(index))));
    } catch (cause) {
      document.body.insertAdjacentHTML(
        "beforeend",
        `<p class="crash" role="alert" data-testid="error">The rest of the game did not load. Check the connection and reload; your run is kept.
          게임의 나머지를 불러오지 못했습니다. 연결을 확인하고 새로고침해 주세요. 런은 그대로 남아 있습니다.</p>`,
      );
      throw cause;
    }
  };

  const keys = location.search + location.hash;
  const isOpening = !/seed=|run=|#lab|#tour/i.test(keys) || (/mode=ruin/.test(keys) && !/run=|v=1\b/.test(keys));
  if (!isOpening) fetchRest();
  for (const sign of ["pointerdown", "keydown", "hashchange"]) addEventListener(sign, prefetch, true);

  self.ruinseedRest = {
    placeholders: new Proxy({}, {
      get: (_, slot) => (/** @type {unknown[]} */ ...values) => {
        if (!functions) fetchNow();
        return functions?.get(Number(slot))(...values);
      },
    }),
    follow: async (exports) => {
      first = exports;
      if (coming) await prefetch();
    },
  };
})();
