// Sends forms without leaving the page.
//
// data-live     The form is sent at each change.
// data-at-once  The form is sent as soon as it is shown.
// data-seconds  How long to wait for its answer.
import { all, targetOf } from "./elements.js";
import { entriesOf, forgetEntries, keepForBack } from "./entries.js";
import { inTurn, leaveFor, send } from "./requests.js";
import { show } from "./showing.js";

/**
 * What was posted for the page, if that is not its address and may be sent again.
 * @type {{address: string, fields: FormData} | undefined}
 */
export let sourceOfPage;

/**
 * The button of the click that is being handled. Safari 15.0 does not name a form's submitter.
 * @type {HTMLButtonElement | undefined}
 */
let pressedButton;

export function sendFormsInPlace() {
  document.addEventListener("click", (event) => {
    const button = targetOf(event, "button");
    pressedButton = button instanceof HTMLButtonElement ? button : undefined;
  });
  document.addEventListener("submit", (event) => {
    if (event.defaultPrevented) return;
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    sendForm(form, pressedButton?.form === form ? pressedButton : undefined);
  });
  document.addEventListener("change", (event) => {
    const form = targetOf(event, "form[data-live]");
    if (form instanceof HTMLFormElement && form.reportValidity()) sendForm(form);
  });
}

export function sendWaitingForms() {
  for (const form of all("form[data-at-once]", HTMLFormElement)) {
    sendForm(form, form.querySelector("button") ?? undefined);
  }
}

/**
 * Returns the address, with the fields in its query.
 * @param {string} address
 * @param {FormData} fields
 */
export function withFields(address, fields) {
  const url = new URL(address);
  for (const [name, value] of fields) url.searchParams.set(name, String(value));
  return url.href;
}

/**
 * The fields are read now, so an action that waits its turn does what the page showed.
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement} [button]
 */
function sendForm(form, button) {
  const fields = new FormData(form);
  if (button?.name) fields.append(button.name, button.value);
  const address = button?.hasAttribute("formaction") ? button.formAction : form.action;
  if (form.method === "post") {
    const entries = entriesOf(form);
    if ("live" in form.dataset) form.reset(); // So that the same photo can be chosen again.
    inTurn(nameOfPost(address, fields), () => post(form, address, fields, entries));
  } else if ("live" in form.dataset) {
    const asked = withFields(address, fields);
    history.replaceState(null, "", asked);
    inTurn(asked, () => showAddress(asked));
  } else {
    leaveFor(withFields(address, fields));
  }
}

/**
 * @param {string} address
 * @param {FormData} fields
 */
function nameOfPost(address, fields) {
  const entries = [];
  for (const [name, value] of fields) {
    entries.push(value instanceof File ? [name, value.name, value.size] : [name, value]);
  }
  return JSON.stringify([address, entries]);
}

/**
 * Does nothing once the choices have changed again, since their page is next in turn.
 * @param {string} asked
 */
async function showAddress(asked) {
  if (location.href !== asked) return;
  const answer = await send(asked);
  if (answer && location.href === asked) show(answer.text);
}

/**
 * @param {HTMLFormElement} form
 * @param {string} address
 * @param {FormData} fields
 * @param {import("./entries.js").Entries} entries
 */
async function post(form, address, fields, entries) {
  const seconds = form.dataset.seconds ? Number(form.dataset.seconds) : undefined;
  const answer = await send(address, fields, seconds);
  if (!answer) return;
  if (answer.response.ok) {
    sourceOfPage = "onlyReads" in form.dataset ? { address, fields } : undefined;
    forgetEntries(form, entries);
  }
  const nextPage = answer.response.headers.get("Location");
  if (nextPage) {
    keepForBack(form);
    leaveFor(new URL(nextPage, address).href);
  } else {
    show(answer.text);
  }
}
