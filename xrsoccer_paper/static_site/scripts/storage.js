// Asks the browser to keep the games for good, and tells the user where it will not.
import { knowsOfStorage, noteKnowledgeOfStorage } from "./choices.js";
import { element } from "./notices.js";

let hasAsked = false;

/** Once a visit, when there is something to lose: Firefox passes the question on to the user. */
export async function askForLastingStorage() {
  if (hasAsked) return;
  hasAsked = true;
  const isLasting = await navigator.storage?.persist?.();
  if (isLasting || knowsOfStorage()) return;
  const notice = element("not-lasting");
  notice.hidden = false;
  notice.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a, button")) {
      notice.hidden = true;
      noteKnowledgeOfStorage();
    }
  });
}

/** Only on an iPhone or an iPad has `navigator.standalone` a value, which is false in a tab. */
export function adviseHomeScreen() {
  const isInSafarisTab = "standalone" in navigator && navigator.standalone === false;
  element("home-screen").hidden = !isInSafarisTab;
}
