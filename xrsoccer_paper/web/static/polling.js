// Keeps a page current, by asking whether there is a newer version of it.
//
// data-version  on <main>: the version that is shown.
// data-every    on <main>: the milliseconds from one question to the next.
import { all, one } from "./elements.js";
import { sendWaitingForms } from "./forms.js";
import { clearAlert, isOfflineAlertShown, showOfflineAlert } from "./notices.js";
import { isBusy, requestsSent } from "./requests.js";
import { show } from "./showing.js";

const MILLISECONDS_TO_FIRST = 1000;
const MILLISECONDS_BETWEEN = 4000;
const MILLISECONDS_TO_ANSWER = 10000;

export function keepPageCurrent() {
  setTimeout(poll, MILLISECONDS_TO_FIRST);
}

async function poll() {
  const { version, every } = one("main", HTMLElement).dataset;
  if (version && !isBusy && !isUserChoosing() && !document.hidden) await showNewerThan(version);
  setTimeout(poll, Number(every ?? MILLISECONDS_BETWEEN));
}

/** Whether a new page would snatch a menu or a half-made entry away. */
function isUserChoosing() {
  if (document.querySelector("details select:focus, details input:focus:valid")) return true;
  return all("[popover]", HTMLElement).some((popover) => popover.offsetHeight > 0);
}

/** @param {string} version */
async function showNewerThan(version) {
  const address = new URL(location.href);
  address.searchParams.set("since", version);
  const sentBefore = requestsSent;
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(MILLISECONDS_TO_ANSWER) });
    const html = await response.text(); // It is empty if nothing has changed.
    // If the user has sent something meanwhile, the answer to that is the newer one.
    if (html && requestsSent === sentBefore) {
      show(html);
    } else if (isOfflineAlertShown()) {
      clearAlert();
      sendWaitingForms();
    }
  } catch {
    showOfflineAlert();
  }
}
