// Asks the browser to keep the games for good, and tells the user where it will not.
import { showNotice } from "./notices.js";

let hasAsked = false;

/** Once a visit, when there is something to lose: Firefox passes the question on to the user. */
export async function askForLastingStorage() {
  if (hasAsked) return;
  hasAsked = true;
  const isLasting = await navigator.storage?.persist?.();
  if (!isLasting && !sessionStorage.getItem("told of storage")) {
    sessionStorage.setItem("told of storage", "yes");
    showNotice("not-lasting");
  }
}

/** Only on an iPhone or an iPad has `navigator.standalone` a value, which is false in a tab. */
export function adviseHomeScreen() {
  const isInSafarisTab = "standalone" in navigator && navigator.standalone === false;
  if (isInSafarisTab) showNotice("home-screen");
}
