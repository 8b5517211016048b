// Starts this tab's worker, and answers the service worker's questions with it.
import { chosenLanguage } from "./choices.js";
import { faultAnswer } from "./notices.js";
import { PAGES, VERSION } from "./places.js";
import { askForLastingStorage, hideStorageNotice } from "./storage.js";

const STATIC = `${PAGES}static/`;
const MILLISECONDS_BETWEEN_WAKINGS = 10_000;

/** @type {Worker | undefined} */
let runningWorker;

/** The service worker waits for every tab that it asks, so this comes before all else. */
export function listenForQuestions() {
  navigator.serviceWorker.onmessage = async ({ data, ports: [port] }) => {
    if (!runningWorker) {
      port.postMessage(null);
      return;
    }
    const answer = data.url.startsWith(STATIC) ? staticFile(data.url) : page(runningWorker, data);
    const keepingAwake = setInterval(wakeServiceWorker, MILLISECONDS_BETWEEN_WAKINGS);
    port.postMessage(await answer.catch(noAnswer));
    clearInterval(keepingAwake);
  };
}

/** Firefox stops one that has heard nothing for a minute, even if it still waits for an answer. */
function wakeServiceWorker() {
  navigator.serviceWorker.controller?.postMessage("stay awake");
}

export async function startEngine() {
  const worker = new Worker(`${VERSION}scripts/worker.js`, { type: "module" });
  await ask(worker, null);
  runningWorker = worker;
}

/**
 * @param {string} address
 * @returns {Promise<Answer>}
 */
async function staticFile(address) {
  const file = `${VERSION}static/${address.slice(STATIC.length)}`;
  const response = (await caches.match(file)) ?? (await fetch(file));
  return {
    status: response.status,
    headers: [["Content-Type", response.headers.get("Content-Type") ?? ""]],
    body: await response.arrayBuffer(),
  };
}

/**
 * @param {Worker} worker
 * @param {Question} question
 */
async function page(worker, question) {
  // The browser adds its own languages only to what goes to the network.
  const headers = new Headers(question.headers);
  headers.set("Accept-Language", chosenLanguage());
  if (question.method === "POST") hideStorageNotice(); // On a phone the verdict needs its room.
  const { answer, hasStored } = await ask(worker, { ...question, headers: [...headers] });
  if (hasStored && question.method === "POST") askForLastingStorage();
  return answer ?? faultAnswer("not-stored");
}

/**
 * @param {Worker} worker
 * @param {Question | null} question
 * @returns {Promise<Outcome>}
 */
function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data));
    worker.onerror = (event) => reject(new Error(event.message ?? "worker.js"));
  });
}

/** @param {unknown} error */
function noAnswer(error) {
  console.error(error);
  return faultAnswer("no-answer");
}
