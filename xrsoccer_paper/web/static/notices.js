// What stands over every page: the bar that says "Working…", and the box for a fault.
import { one } from "./elements.js";

export const progress = one("#progress", HTMLElement);
const alertBox = one("#alert", HTMLElement);
let hasOfflineAlert = false;

/** @param {Node | string} content */
export function showAlert(content) {
  alertBox.replaceChildren(content);
  hasOfflineAlert = false;
}

export function clearAlert() {
  showAlert("");
}

export function showOfflineAlert() {
  showAlert(document.documentElement.dataset.offline ?? "");
  hasOfflineAlert = true;
}

export function isOfflineAlertShown() {
  return hasOfflineAlert;
}

/** A tap closes the box, unless it has selected text there. */
export function closeAlertOnTap() {
  alertBox.addEventListener("click", () => {
    if (getSelection()?.isCollapsed) clearAlert();
  });
}
