// What was entered outlasts a reload, and a change of language.
import { all } from "./finding.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

const KEPT = "[data-keep], [data-keep-choices] select";
const TYPED = "textarea, select, input:not([type=hidden], [type=file], [type=radio])";

/** @param {ParentNode} parent @param {string} selector */
const fieldsIn = (parent, selector) =>
  /** @type {Field[]} */ ([...parent.querySelectorAll(selector)]);

/** `data-keep` may name the state of the game that the entry is for. @param {Field} field */
const keyOf = (field) => `${location.pathname} ${field.id} ${field.dataset.keep}`;

export function keepEntries() {
  for (const field of fieldsIn(document, KEPT)) {
    const keep = () => sessionStorage.setItem(keyOf(field), field.value);
    const kept = sessionStorage.getItem(keyOf(field));
    if (kept !== null && (!field.value || field instanceof HTMLSelectElement)) field.value = kept;
    field.addEventListener(field instanceof HTMLSelectElement ? "change" : "input", keep);
    keep();
  }
}

/** What a form has delivered, or what its answer replaces. @param {HTMLFormElement} form */
export function forgetEntries(form) {
  const { onlyReads, replaces } = form.dataset;
  const delivered = onlyReads === undefined ? fieldsIn(form, KEPT) : [];
  const replaced = replaces ? fieldsIn(document, replaces) : [];
  for (const field of [...delivered, ...replaced]) sessionStorage.removeItem(keyOf(field));
}

/** Into the same page in another language. @param {Document} page */
export function copyEntries(page) {
  for (const [index, form] of all("main form", HTMLFormElement).entries()) {
    for (const { name, value } of fieldsIn(form, TYPED)) {
      const twin = page.forms[index] && fieldsIn(page.forms[index], `[name="${name}"]`)[0];
      if (twin && name !== "move") twin.value = value; // A move is for one state of the game.
    }
  }
}
