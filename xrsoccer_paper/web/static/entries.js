// Keeps what was entered through a reload, Back and a change of language.
//
// data-keep          on a field: keep it. A value names the state that the entry is for.
// data-edits         on such a field: the entry goes before the text that the page came with.
// data-keep-choices  on a form: keep all its menus.
// data-only-reads    on a form: sending it stores nothing, so its entries stay.
// data-replaces      on a form: selects the fields that its answer fills afresh.
import { visits } from "./addresses.js";
import { all } from "./elements.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */
/** @typedef {Record<string, string>} Entries */

const KEPT = "[data-keep], [data-keep-choices] select";
const TYPED = "textarea, select, input:not([type=hidden], [type=file], [type=radio])";

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
function fieldsIn(parent, selector) {
  return /** @type {Field[]} */ ([...parent.querySelectorAll(selector)]);
}

/** @param {Field} field */
function storageKey(field) {
  return `${location.pathname} ${field.id} ${field.dataset.keep}`;
}

/** Puts back what was kept, unless the page has filled the field, and keeps every change. */
export function keepEntries() {
  const delivered = visits.state?.delivered ?? {};
  // From here on they are kept like any entry.
  visits.replaceState({ ...visits.state, delivered: undefined }, "");
  for (const field of fieldsIn(document, KEPT)) {
    const isMenu = field instanceof HTMLSelectElement;
    const kept = sessionStorage.getItem(storageKey(field)) ?? delivered[storageKey(field)] ?? null;
    const givesWay = isMenu || !field.value || "edits" in field.dataset;
    if (kept !== null && givesWay) field.value = kept;
    const keep = () => sessionStorage.setItem(storageKey(field), field.value);
    field.addEventListener(isMenu ? "change" : "input", keep);
    keep();
  }
}

/** On Back, Safari resets each field or form that has autocomplete="off" to its defaults. */
export function keepEntriesFromReset() {
  addEventListener("pagehide", () => {
    for (const field of fieldsIn(document, KEPT)) {
      if (field instanceof HTMLSelectElement) {
        const chosen = field.selectedIndex;
        for (const option of field.options) option.defaultSelected = option.index === chosen;
      } else {
        field.defaultValue = field.value;
      }
    }
  });
}

/**
 * Returns what a form's kept fields hold now, by their keys in the storage.
 * @param {HTMLFormElement} form
 * @returns {Entries}
 */
export function entriesOf(form) {
  return Object.fromEntries(fieldsIn(form, KEPT).map((field) => [storageKey(field), field.value]));
}

/**
 * Leaves a form's entries with this visit to the page: Back shows them, and a new visit does not.
 * @param {HTMLFormElement} form
 */
export function keepForBack(form) {
  visits.replaceState({ delivered: entriesOf(form) }, "");
}

/**
 * Forgets what a form has delivered, and what its answer replaces.
 * @param {HTMLFormElement} form
 * @param {Entries} sent What has been typed over these since then stays.
 */
export function forgetEntries(form, sent) {
  const keys = [];
  if (!("onlyReads" in form.dataset)) {
    keys.push(...Object.keys(sent).filter((key) => sessionStorage.getItem(key) === sent[key]));
  }
  if (form.dataset.replaces) {
    keys.push(...fieldsIn(document, form.dataset.replaces).map(storageKey));
  }
  for (const key of keys) sessionStorage.removeItem(key);
}

/**
 * Copies what was entered into the same page in another language.
 * @param {Document} page
 */
export function copyEntries(page) {
  for (const [index, form] of all("main form", HTMLFormElement).entries()) {
    const newForm = page.forms[index];
    if (!newForm) continue;
    for (const { name, value, dataset } of fieldsIn(form, TYPED)) {
      if ("edits" in dataset) continue; // It is kept for the text that it edits, wherever that is.
      if (name === "move") continue; // A move is for one state of the game.
      const [newField] = fieldsIn(newForm, `[name="${name}"]`);
      if (newField) newField.value = value;
    }
  }
}
