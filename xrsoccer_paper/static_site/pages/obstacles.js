// Says so if this browser cannot run the engine, or its scripts do not arrive. No module can tell
// that, so this stands in the page and keeps to the JavaScript of 2009.
(function () {
  function obstacle() {
    if (window.isSecureContext === false || location.protocol === "file:") return "needs-https";
    // Pyodide needs WebAssembly's exceptions, which brought `Tag`.
    if (!window.WebAssembly || !("Tag" in WebAssembly) || !("locks" in navigator)) return "too-old";
    if (!("serviceWorker" in navigator) || !("caches" in window)) return "no-storage";
    return "";
  }

  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @param {string} id */
  function showFailure(id) {
    element(id).hidden = false;
    document.documentElement.className += " has-failed";
  }

  if (obstacle()) return showFailure(obstacle());
  // Here, since a tap may come before the modules have arrived.
  element("enter").onclick = function () {
    location.hash = "#/?lang=" + document.documentElement.lang;
  };
  element("again").onclick = function () {
    location.reload();
  };
  element("start").onerror = function () {
    showFailure("not-downloaded");
    element("again").hidden = false;
  };
})();
