// Fetches a file before it is saved, so that the wait shows and a fault is not saved as the file.
//
// From a plain HTTP address, as on a phone, Chrome holds back a download however it is asked for,
// until the user says "Keep". It does show a PDF, so there a PDF is opened and not saved.
import { withFields } from "./forms.js";
import { sentence } from "./notices.js";
import { inTurn, send } from "./requests.js";
import { show } from "./showing.js";

// The three ways in which a Content-Disposition header names a file.
const ENCODED_NAME = /filename\*=UTF-8''([^;"]+)$/;
const QUOTED_NAME = /filename="((?:[^"\\]|\\.)*)"/;
const BARE_NAME = /filename=([^;]+)/;

/**
 * A link in a live form gives what the form's menus say now.
 * @param {HTMLAnchorElement} link
 */
export function download(link) {
  const form = link.closest("form[data-live]");
  const address =
    form instanceof HTMLFormElement ? withFields(link.href, new FormData(form)) : link.href;
  inTurn(address, () => openOrSave(new URL(address), link));
}

/**
 * @param {URL} url
 * @param {HTMLAnchorElement} link
 */
async function openOrSave(url, link) {
  // The page may have changed its language while this waited its turn.
  if (url.searchParams.has("language")) {
    url.searchParams.set("language", document.documentElement.lang);
  }
  if (!isSecureContext) adviseToKeep(link); // A phone with no viewer downloads a PDF too.
  if (!isSecureContext && url.pathname.endsWith(".pdf")) {
    url.searchParams.set("inline", "1");
    location.assign(url);
  } else {
    await fetchAndSave(url);
  }
}

/** @param {URL} url */
async function fetchAndSave(url) {
  const answer = await send(url.href);
  if (!answer) return;
  const { ok, headers } = answer.response;
  if (!ok) {
    show(answer.text);
    return;
  }
  const file = new Blob([answer.body], { type: headers.get("Content-Type") ?? "" });
  const link = document.createElement("a");
  link.download = fileName(headers.get("Content-Disposition") ?? "");
  link.href = URL.createObjectURL(file);
  link.click();
}

/** @param {string} disposition */
function fileName(disposition) {
  const encoded = disposition.match(ENCODED_NAME);
  if (encoded) return decodeURIComponent(encoded[1]);
  const quoted = disposition.match(QUOTED_NAME);
  if (quoted) return quoted[1].replace(/\\(.)/g, "$1");
  return disposition.match(BARE_NAME)?.[1] ?? "";
}

/** @param {HTMLAnchorElement} link */
function adviseToKeep(link) {
  const advice = document.getElementById("keep-file") ?? document.createElement("p");
  advice.id = "keep-file";
  advice.className = "now";
  advice.setAttribute("role", "status");
  advice.textContent = sentence("keepFile");
  const shownLink = link.isConnected ? link : document.querySelector("main a[download]");
  shownLink?.parentElement?.after(advice);
  advice.scrollIntoView({ block: "nearest" });
}
