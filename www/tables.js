// Fetches the packed tables for the wasm, in the page and in each worker. The build writes the stamp and the seal.
(() => {
  const query = "?v=%STAMP%";
  const seal = "%SEAL%";
  let isAsBuilt = seal.startsWith("sha");

  /**
   * Some hosts and Wi-Fi portals answer any address with a page.
   * @param {number} status
   * @param {string} text
   */
  const isPack = (status, text) => status === 200 && /^\s*[^\s<]/.test(text);

  const fetchNewest = async () => {
    const response = await fetch(`tables.txt${query}`, { integrity: isAsBuilt ? seal : "" }).catch(() => {
      isAsBuilt = false;
      return fetch(`tables.txt${query}`);
    });
    const text = await response.text();
    if (!isPack(response.status, text)) throw new Error("tables.txt did not load");
    return text;
  };

  /**
   * It blocks, so that `ruinseed.open` answers at once for an old link too.
   * @param {number} edition
   */
  const frozen = (edition) => {
    const request = new XMLHttpRequest();
    request.open("GET", `editions/${edition}.txt${query}`, false);
    request.overrideMimeType("text/plain; charset=utf-8");
    try {
      request.send();
    } catch {
      return undefined;
    }
    return isPack(request.status, request.responseText) ? request.responseText : undefined;
  };

  self.ruinseedTables = { newest: fetchNewest(), frozen, isAsBuilt: () => isAsBuilt };
})();
