// Asks the browser to keep the games for good, and tells the user where it will not.
import { knowsOfStorage, noteKnowledgeOfStorage } from "./choices.js";
import { element } from "./notices.js";

let hasAsked = false;
let isNoticeDue = false;

/** Once a visit, when there is something to lose: Firefox passes the question on to the user. */
export async function askForLastingStorage() {
  if (hasAsked) return;
  hasAsked = true;
  isNoticeDue = !(await navigator.storage?.persist?.()) && !knowsOfStorage();
  showStorageNotice();
  element("not-lasting").addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a, button")) {
      isNoticeDue = false;
      hideStorageNotice();
      noteKnowledgeOfStorage();
    }
  });
}

/** Each page opens with it, until the user has closed it. */
export function showStorageNotice() {
  element("not-lasting").hidden = !isNoticeDue;
}

export function hideStorageNotice() {
  element("not-lasting").hidden = true;
}

/** Only on an iPhone or an iPad has `navigator.standalone` a value, which is false in a tab. */
export function adviseHomeScreen() {
  const isInSafarisTab = "standalone" in navigator && navigator.standalone === false;
  element("home-screen").hidden = !isInSafarisTab;
}
