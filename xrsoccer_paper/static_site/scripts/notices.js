// What the outer page has to say. Its sentences stand in pages/first_screen.html.
import { SITE } from "./places.js";

let language = document.documentElement.lang;

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Takes what is said beside the frame's pages from the first screen in their language.
 * @param {string} code
 */
export async function followLanguage(code) {
  if (code === language) return;
  language = code;
  const response = await fetch(`${SITE}${code}.html`).catch(() => undefined);
  if (!response?.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (code !== language) return; // Another was chosen meanwhile.
  for (const { id, innerHTML } of page.querySelectorAll("[data-follows-language]")) {
    Object.assign(element(id), { innerHTML, lang: code });
  }
}

/** @param {number} share Of the download. Nothing measures the start that follows it. */
export function showProgress(share) {
  if (share < 1) {
    element("loading").setAttribute("value", String(share));
  } else {
    element("loading").removeAttribute("value");
  }
}

/**
 * Says why the engine has not started.
 * @param {string} id
 * @param {unknown} error Its words are for whoever is asked for help.
 */
export function showFailure(id, error) {
  element(id).hidden = false;
  element("error").textContent = String(error);
  element("again").hidden = false;
  document.documentElement.classList.add("has-failed");
}

/**
 * Returns a page with a fault, which web/static/showing.js shows in place of a verdict.
 * @param {string} id Of its template.
 * @returns {Answer}
 */
export function faultAnswer(id) {
  return {
    status: 503,
    headers: [["Content-Type", "text/html; charset=utf-8"]],
    body: new TextEncoder().encode(`<!DOCTYPE html>${element(id).innerHTML}`).buffer,
  };
}
