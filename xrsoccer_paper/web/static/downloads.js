// Fetches a file before it is saved, so that the wait shows and a fault is not saved as the file.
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
  inTurn(address, () => fetchAndSave(address));
}

/** @param {string} address */
async function fetchAndSave(address) {
  const url = new URL(address);
  // The page may have changed its language while this waited its turn.
  if (url.searchParams.has("language")) {
    url.searchParams.set("language", document.documentElement.lang);
  }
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
  if (!isSecureContext) adviseToKeep();
}

/** @param {string} disposition */
function fileName(disposition) {
  const encoded = disposition.match(ENCODED_NAME);
  if (encoded) return decodeURIComponent(encoded[1]);
  const quoted = disposition.match(QUOTED_NAME);
  if (quoted) return quoted[1].replace(/\\(.)/g, "$1");
  return disposition.match(BARE_NAME)?.[1] ?? "";
}

/** Chrome holds back a file from a plain HTTP address, however it is asked for, until told so. */
function adviseToKeep() {
  const advice = document.getElementById("keep-file") ?? document.createElement("p");
  advice.id = "keep-file";
  advice.className = "now";
  advice.setAttribute("role", "status");
  advice.textContent = sentence("keepFile");
  document.querySelector("main a[download]")?.parentElement?.after(advice);
  advice.scrollIntoView({ block: "nearest" });
}
