// What the outer page has to say. Its sentences stand in _shell.html, in every language.

const bar = /** @type {HTMLElement} */ (document.getElementById("notices"));
const progress = /** @type {HTMLProgressElement} */ (bar.querySelector("progress"));

/** @param {string} name */
function notice(name) {
  return /** @type {HTMLElement} */ (document.getElementById(name));
}

/**
 * @param {string} name
 * @param {string} [detail] The browser's own words, for whoever is asked for help.
 */
export function showNotice(name, detail) {
  notice(name).hidden = false;
  if (detail) notice(name).querySelector("small")?.replaceChildren(detail);
}

/** @param {string} name */
export function hideNotice(name) {
  notice(name).hidden = true;
}

export function watchButtons() {
  for (const button of bar.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      if (button.name === "again") location.reload();
      if (button.name === "close") button.parentElement?.setAttribute("hidden", "");
    });
  }
}

/** @param {number} share Of the download. Nothing measures the start that follows it. */
export function showProgress(share) {
  const isDownloading = share < 1;
  notice("downloading").hidden = !isDownloading;
  notice("starting").hidden = isDownloading;
  progress.value = share;
}

/**
 * Returns a page with a fault, which web/static/showing.js shows in place of a verdict.
 * @param {string} name
 * @returns {Answer}
 */
export function faultAnswer(name, detail = "") {
  const { lang } = document.documentElement;
  const fault = document.createElement("p");
  fault.id = "fault";
  fault.textContent = notice(name).querySelector(`[lang="${lang}"]`)?.textContent ?? "";
  if (detail) console.error(detail);
  const html = `<!DOCTYPE html><html lang="${lang}"><title>xrSoccer</title><main>${fault.outerHTML}`;
  return {
    status: 503,
    headers: [["Content-Type", "text/html; charset=utf-8"]],
    body: new TextEncoder().encode(html).buffer,
  };
}
