// Says why the game did not start, since the wasm cannot when it is what failed to load.
(() => {
  /** @param {string} message */
  const explain = (message) => {
    const line = document.getElementById("loading-message");
    line?.setAttribute("data-testid", "error");
    line?.replaceChildren(message);
  };
  const failed = () =>
    explain(
      location.protocol === "file:"
        ? "Browsers do not run this game from a file. Serve its folder over HTTP.\n" +
            "파일로는 실행할 수 없습니다. 이 폴더를 HTTP 서버로 열어 주세요."
        : "The game did not load. Check the connection and reload; it needs WebAssembly.\n" +
            "게임을 불러오지 못했습니다. 연결을 확인하고 새로고침해 주세요. WebAssembly가 필요합니다.",
    );
  addEventListener("error", failed, true);
  addEventListener("unhandledrejection", failed);
})();

// Loads the lab, which is a program of its own, the first time that the game shows it.
(() => {
  let isAsked = false;

  /**
   * @param {HTMLScriptElement | HTMLLinkElement} element
   * @returns {Promise<unknown>}
   */
  const attach = (element) => new Promise((onload, onerror) => document.head.append(Object.assign(element, { onload, onerror })));

  /** @param {HTMLElement} lab */
  const load = async (lab) => {
    const isKorean = document.documentElement.lang === "ko";
    const query = `?v=${encodeURIComponent(lab.dataset.build ?? "")}`;
    const message = Object.assign(document.createElement("p"), { role: "status" });
    message.textContent = isKorean ? "연구소를 불러오는 중…" : "Loading the lab…";
    lab.replaceChildren(message);
    try {
      await Promise.all([
        attach(Object.assign(document.createElement("link"), { rel: "stylesheet", href: `lab.css${query}` })),
        typeof wasm_bindgen === "function" || attach(Object.assign(document.createElement("script"), { src: `lab.js${query}` })),
      ]);
      await wasm_bindgen({ module_or_path: `lab_bg.wasm${query}` });
    } catch {
      const retry = Object.assign(document.createElement("button"), { className: "button", onclick: () => load(lab) });
      retry.textContent = isKorean ? "다시 시도" : "Try again";
      message.dataset.testid = "error";
      message.replaceChildren(isKorean ? "연구소를 불러오지 못했습니다. " : "The lab did not load. ", retry);
    }
  };

  /** @param {Event} event */
  const loadOnce = ({ target }) => {
    if (!isAsked && target instanceof HTMLElement) load(target);
    isAsked = true;
  };
  addEventListener("ruinseed:lab", loadOnce, true);
})();
