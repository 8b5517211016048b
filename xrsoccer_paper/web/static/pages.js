// Sends forms without leaving the page, keeps what was typed, and keeps a page current.
// Every page comes whole from the server.
import { enterMoves } from "./referee.js";
import { traceLines } from "./tracing.js";
import { all, one } from "./finding.js";

const alert = one("#alert", HTMLElement);
const progress = one("#progress", HTMLElement);
const offline = document.documentElement.dataset.offline ?? "";
let isBusy = false;
let turn = 0; // Counts what the user has sent, so that an older answer never hides a newer one.

/** @param {boolean} busy */
function setBusy(busy) {
  isBusy = busy;
  progress.hidden = !busy;
}

/** @param {HTMLElement} field */
const keyOf = (field) => `${location.pathname} ${field.id} ${field.dataset.keep}`;

function start() {
  for (const field of all("[data-keep]", HTMLElement)) {
    if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) continue;
    const keep = () => sessionStorage.setItem(keyOf(field), field.value);
    field.value ||= sessionStorage.getItem(keyOf(field)) ?? "";
    field.addEventListener("input", keep);
    if (field.value) keep();
  }
  if (document.querySelector("[data-ways]")) enterMoves();
  if (document.querySelector("[data-marks]")) traceLines();
  for (const picture of all("img.paper", HTMLImageElement).filter((each) => !each.complete)) {
    progress.hidden = false;
    picture.onload = picture.onerror = () => (progress.hidden = !isBusy);
  }
  sendWhatWaits();
}

function sendWhatWaits() {
  for (const form of all("form[data-at-once]", HTMLFormElement)) {
    form.requestSubmit(form.querySelector("button"));
  }
}

/** A fault shows above the page, which stays as it is. @param {string} html */
function show(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const fault = page.querySelector("#fault");
  const main = page.querySelector("main");
  alert.replaceChildren(fault ?? (main ? "" : offline));
  if (fault || !main) return;
  const focused = document.activeElement?.id;
  for (const { id } of all("details[open][id]", HTMLElement)) {
    if (!id.startsWith("table-")) page.getElementById(id)?.setAttribute("open", "");
  }
  one("main", HTMLElement).replaceWith(main);
  one("#spoken", HTMLElement).textContent = main.querySelector("#verdict")?.textContent ?? "";
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  start();
}

/**
 * One request at a time, so that a double tap sends nothing twice.
 * @param {string} address
 * @param {RequestInit} options
 * @param {(response: Response) => Promise<(() => void) | void>} handle returns what to do next
 */
async function send(address, options, handle) {
  if (isBusy) return;
  setBusy(true);
  turn += 1;
  try {
    const next = await handle(await fetch(address, options));
    setBusy(false);
    next?.();
  } catch {
    setBusy(false);
    alert.textContent = offline;
  }
}

/** @param {Response} response */
async function toShow(response) {
  const html = await response.text();
  return () => show(html);
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.method === "get" && !("live" in form.dataset)) return void (progress.hidden = false);
  event.preventDefault();
  const body = new FormData(form);
  const button = event.submitter;
  if (button instanceof HTMLButtonElement && button.name) body.append(button.name, button.value);
  if (form.method === "get") {
    const query = new URLSearchParams([...body].map(([name, value]) => [name, String(value)]));
    history.replaceState(null, "", `?${query}`);
    return void send(location.href, {}, toShow);
  }
  send(form.action, { method: "POST", body }, async (response) => {
    if (!response.redirected) return toShow(response);
    for (const field of all("[data-keep]", HTMLElement)) sessionStorage.removeItem(keyOf(field));
    return () => {
      setBusy(true);
      location.assign(response.url);
    };
  });
});

document.addEventListener("change", ({ target }) => {
  const form = target instanceof Element && target.closest("form[data-live]");
  if (form instanceof HTMLFormElement) form.requestSubmit();
});

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  if (!(link instanceof HTMLAnchorElement) || link.origin !== location.origin) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey || link.protocol === "blob:") return;
  if (!link.hasAttribute("download")) return void (progress.hidden = false);
  event.preventDefault();
  send(link.href, {}, async (response) => {
    if (!response.ok) return toShow(response);
    const file = document.createElement("a");
    const names = response.headers.get("Content-Disposition") ?? "";
    file.download = decodeURIComponent(names.match(/([^='" ]+)"?$/)?.[1] ?? "");
    file.href = URL.createObjectURL(await response.blob());
    file.click();
  });
});

alert.addEventListener("click", () => getSelection()?.isCollapsed && alert.replaceChildren());
addEventListener("pageshow", (event) => event.persisted && setBusy(false));

async function watch() {
  const { version, every } = one("main", HTMLElement).dataset;
  const isChoosing = document.activeElement?.matches("details :is(select, input)");
  if (version && !isBusy && !isChoosing && !document.hidden) {
    const address = new URL(location.href);
    const before = turn;
    address.searchParams.set("since", version);
    try {
      const response = await fetch(address, { signal: AbortSignal.timeout(10000) });
      const html = await response.text();
      if (html && before === turn) show(html);
      else if (alert.textContent === offline) {
        alert.replaceChildren();
        sendWhatWaits();
      }
    } catch {
      alert.textContent = offline;
    }
  }
  setTimeout(watch, Number(every ?? 4000));
}

// The cookie has the secret now, and the screen may be projected.
const address = new URL(location.href);
address.searchParams.delete("token");
address.searchParams.delete("lang");
history.replaceState(null, "", address);
start();
setTimeout(watch, 1000);
