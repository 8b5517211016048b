// What stands over every page: the bar that says "Working…", and the box for a fault.
import { one } from "./elements.js";

export const progress = one("#progress", HTMLElement);
const alertBox = one("#alert", HTMLElement);
let hasOfflineAlert = false;

/** Whether the alert answers an action. Then it stays until the user's next, or a tap on it. */
export let isAlertHeld = false;

/** @param {Node | string} content */
export function showAlert(content) {
  alertBox.replaceChildren(content);
  hasOfflineAlert = false;
}

export function clearAlert() {
  alertBox.replaceChildren();
  hasOfflineAlert = false;
  isAlertHeld = false;
}

/** Holds the alert, and returns whether there is one. */
export function holdAlert() {
  isAlertHeld = alertBox.hasChildNodes();
  return isAlertHeld;
}

/**
 * Returns a sentence that base.html has worded for the scripts.
 * @param {string} name
 */
export function sentence(name) {
  return one("#sentences", HTMLElement).dataset[name] ?? "";
}

export function showOfflineAlert() {
  showAlert(sentence("offline"));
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
