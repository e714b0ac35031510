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
