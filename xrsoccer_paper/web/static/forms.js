// Sends forms without leaving the page.
//
// data-live     The form is sent at each change.
// data-at-once  The form is sent as soon as it is shown.
// data-seconds  How long to wait for its answer.
import { all, targetOf } from "./elements.js";
import { forgetEntries } from "./entries.js";
import { progress } from "./notices.js";
import { send, setBusy } from "./requests.js";
import { show } from "./showing.js";

/**
 * The request that the page answers, if that is not its address and may be sent again.
 * @type {Request | undefined}
 */
export let sourceOfPage;

export function sendFormsInPlace() {
  document.addEventListener("submit", submit);
  document.addEventListener("change", (event) => {
    const form = targetOf(event, "form[data-live]");
    if (form instanceof HTMLFormElement) form.requestSubmit();
  });
}

export function sendWaitingForms() {
  for (const form of all("form[data-at-once]", HTMLFormElement)) {
    form.requestSubmit(form.querySelector("button"));
  }
}

/** @param {SubmitEvent} event */
function submit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.method === "get" && !("live" in form.dataset)) {
    progress.hidden = false; // The browser goes to the next page by itself.
    return;
  }
  event.preventDefault();
  const fields = new FormData(form);
  const button = event.submitter;
  if (button instanceof HTMLButtonElement && button.name) fields.append(button.name, button.value);
  if (form.method === "get") {
    putInAddress(fields);
    showAddress();
  } else {
    post(form, fields);
  }
}

/** @param {FormData} fields */
function putInAddress(fields) {
  const query = new URLSearchParams();
  for (const [name, value] of fields) query.append(name, String(value));
  history.replaceState(null, "", `?${query}`);
}

async function showAddress() {
  const asked = location.href;
  const answer = await send(asked);
  if (!answer) return;
  if (location.href === asked) {
    show(answer.text);
  } else {
    showAddress(); // The choices changed again while their page was on its way.
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {FormData} fields
 */
async function post(form, fields) {
  const request = new Request(form.action, { method: "POST", body: fields });
  const repeatable = "onlyReads" in form.dataset ? request.clone() : undefined;
  const seconds = form.dataset.seconds ? Number(form.dataset.seconds) : undefined;
  if ("live" in form.dataset) form.reset(); // So that the same photo can be chosen again.
  const answer = await send(request, seconds);
  if (!answer) return;
  if (answer.response.ok) {
    sourceOfPage = repeatable;
    forgetEntries(form);
  }
  if (answer.response.redirected) {
    setBusy(true);
    location.assign(answer.response.url);
  } else {
    show(answer.text);
  }
}
