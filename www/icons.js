// Fetches only the icons that the first screen shows, and all the others once the player has made a move.
(() => {
  /** @type {Set<string>} */
  const asked = new Set();

  /**
   * @param {string} path
   * @param {RequestCache} cache
   */
  const load = async (path, cache) => {
    const response = await fetch(path, { cache });
    if (!response.ok) throw new Error(path);
    const symbols = new DOMParser().parseFromString(await response.text(), "image/svg+xml").querySelectorAll("symbol");
    document.getElementById("icons")?.append(...[...symbols].filter(({ id }) => !document.getElementById(id)));
  };

  const observer = new MutationObserver(() => {
    for (const use of document.querySelectorAll('use[href^="#i-"]')) {
      const name = use.getAttribute("href")?.slice(3) ?? "";
      // A missing icon leaves a gap beside its label.
      if (!asked.has(name)) load(`icons/${name}.svg`, "default").catch(() => {});
      asked.add(name);
    }
  });
  observer.observe(document.documentElement, { subtree: true, childList: true, attributeFilter: ["href"] });

  // The pause leaves the connection to the screen that the move opens.
  const loadAll = () => load("icons.svg", "no-cache").then(() => observer.disconnect(), () => {});
  addEventListener("click", () => setTimeout(loadAll, 1000), { once: true });
})();
