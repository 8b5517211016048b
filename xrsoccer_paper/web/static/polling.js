// Keeps a page current, by asking whether there is a newer version of it.
//
// data-version  on <main>: the version that is shown.
// data-every    on <main>: the milliseconds from one question to the next.
import { shownChoosers } from "./choosers.js";
import { one } from "./elements.js";
import { sendWaitingForms } from "./forms.js";
import {
  clearAlert,
  isAlertHeld,
  isOfflineAlertShown,
  sentence,
  showAlert,
  showOfflineAlert,
} from "./notices.js";
import { actionsMade, fetchWithin, isBusy } from "./requests.js";
import { show } from "./showing.js";

const MILLISECONDS_TO_FIRST = 1000;
const MILLISECONDS_BETWEEN = 4000;
const SECONDS_TO_ANSWER = 10;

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
  return shownChoosers().length > 0;
}

/** @param {string} version */
async function showNewerThan(version) {
  const address = new URL(location.href);
  address.searchParams.set("since", version);
  const madeBefore = actionsMade;
  const answer = await fetchWithin(SECONDS_TO_ANSWER, address.href).catch(() => undefined);
  // If the user has done something meanwhile, the answer to that is the newer one.
  if (actionsMade !== madeBefore) return;
  if (!answer) {
    if (!isAlertHeld) showOfflineAlert();
    return;
  }
  const wasOffline = isOfflineAlertShown();
  if (!isAlertHeld) {
    clearAlert();
  } else if (wasOffline) {
    showAlert(sentence("backOnline"));
  }
  // The answer is empty if nothing has changed.
  if (answer.text && !isUserChoosing()) show(answer.text);
  if (wasOffline) sendWaitingForms();
}
