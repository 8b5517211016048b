// Says so if this browser cannot run the engine. Where that is so, no module may load either,
// so this stands in the page and keeps to the JavaScript of 2009.
(function () {
  function obstacle() {
    if (window.isSecureContext === false || location.protocol === "file:") return "needs-https";
    // Pyodide needs WebAssembly's exceptions, which brought `Tag`.
    if (!window.WebAssembly || !("Tag" in WebAssembly) || !("locks" in navigator)) return "too-old";
    if (!("serviceWorker" in navigator) || !("caches" in window)) return "no-storage";
    return "";
  }

  var notice = document.getElementById(obstacle() || "no obstacle");
  if (notice) {
    notice.hidden = false;
    document.documentElement.className += " has-failed";
  }
})();
