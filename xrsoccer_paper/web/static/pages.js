// What every page does. Each page comes whole from Python, and no script knows a rule of the game.
import { openChoosersOnTap } from "./choosers.js";
import { markChoices } from "./chosen.js";
import { ignoreSecondTaps } from "./double_taps.js";
import { download } from "./downloads.js";
import { targetOf } from "./elements.js";
import { keepEntries, keepEntriesFromReset } from "./entries.js";
import { sendFormsInPlace, sendWaitingForms } from "./forms.js";
import { switchLanguage } from "./language.js";
import { closeAlertOnTap, progress } from "./notices.js";
import { keepPageCurrent } from "./polling.js";
import { keepPreviewsTrue } from "./previews.js";
import { isBusy, leaveFor, watchForLeaving } from "./requests.js";
import { dismissNewsOnTap, onEachPage } from "./showing.js";
import { watchTaps } from "./taps.js";

/**
 * Cookies hold the language and the organiser's secret by now, and the screen may be projected.
 * Any other secret stays: "Open in Safari" passes on the address, but no cookie.
 */
function tidyAddress() {
  const address = new URL(location.href);
  if ("hidesSecret" in document.documentElement.dataset) address.searchParams.delete("token");
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = targetOf(event, "a[href]");
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented) return;
  const isToOurPages = link.origin === location.origin && link.protocol !== "blob:";
  const opensAnotherTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!isToOurPages || opensAnotherTab) return;
  if (link.lang) {
    event.preventDefault();
    switchLanguage(link.lang);
  } else if (link.hasAttribute("download")) {
    event.preventDefault();
    download(link);
  } else if (isBusy) {
    event.preventDefault();
    leaveFor(link.href);
  } else {
    progress.hidden = false;
  }
}

tidyAddress();
watchTaps();
ignoreSecondTaps(); // Before any other listener acts on a click.
document.addEventListener("click", followLink);
closeAlertOnTap();
dismissNewsOnTap();
sendFormsInPlace();
openChoosersOnTap();
watchForLeaving();
onEachPage(keepEntries);
keepEntriesFromReset();
markChoices();
keepPreviewsTrue();
onEachPage(sendWaitingForms);
keepPageCurrent();
