// Chrome drops a history entry's state if the page writes it just as a reload begins. It says whose run this is, so the tab keeps a copy.
(() => {
  const KEY = "ruinseed.entry";
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  /** Where storage is denied or full, there is no save to go back to. @param {(storage: Storage) => void} work */
  const withStorage = (work) => {
    try {
      work(sessionStorage);
    } catch {
      // The address still holds the run.
    }
  };
  withStorage((storage) => {
    const state = storage.getItem(KEY);
    if (state && history.state === null && arrival?.type === "reload") history.replaceState(state, "");
  });
  addEventListener("pagehide", () => withStorage((storage) => storage.setItem(KEY, history.state ?? "")));
})();
