// Does what the user asks for, one action after another, so that none is lost or done twice.
import { goTo } from "./addresses.js";
import { clearAlert, holdAlert, progress, showOfflineAlert } from "./notices.js";
import { endOfTap } from "./taps.js";

/** Asks for the address that a form leads to in place of a redirect: see web/redirects.py. */
const HEADERS = { "X-In-Place": "1" };
/**
 * Python in the browser loses no request, and answers one after another. To give up on a slow one
 * and ask again would only lengthen its queue.
 */
const WAITS_FOR_EVER = "inBrowser" in document.documentElement.dataset;

/**
 * The actions that are not finished. The first is under way.
 * @type {(() => Promise<void>)[]}
 */
const queue = [];
/** The name of the action that joined the queue last. */
let lastName = "";
/** The page to go to when the queue is empty. */
let destination = "";

export let isBusy = false;
export let actionsMade = 0;

/** A response whose body has arrived whole. */
export class Answer {
  /**
   * @param {Response} response
   * @param {ArrayBuffer} body
   */
  constructor(response, body) {
    this.response = response;
    this.body = body;
  }

  get text() {
    return new TextDecoder().decode(this.body);
  }
}

export function watchForLeaving() {
  addEventListener("beforeunload", (event) => {
    const hasUnsentActions = queue.length > 1;
    if (hasUnsentActions) event.preventDefault(); // The browser asks whether to leave.
  });
  addEventListener("pageshow", (event) => {
    // Back shows the page as it was left, which was busy.
    if (event.persisted) setBusy(queue.length > 0);
  });
}

/**
 * Does an action when those before it are finished. To ask again for what one is still waiting
 * for is to ask once.
 * @param {string} name Equal for actions that ask for the same.
 * @param {() => Promise<void>} action
 */
export function inTurn(name, action) {
  if (isBusy && name === lastName) return;
  lastName = name;
  actionsMade += 1;
  queue.push(action);
  if (queue.length === 1) workThroughQueue();
}

/**
 * Goes to another page, once the actions that wait are finished.
 * @param {string} address
 */
export function leaveFor(address) {
  destination = address;
  if (queue.length === 0) workThroughQueue();
}

async function workThroughQueue() {
  setBusy(true);
  clearAlert();
  while (queue.length > 0) {
    await queue[0]().catch(console.error);
    queue.shift();
  }
  const hasRefusal = holdAlert();
  if (destination && !hasRefusal) {
    goTo(destination);
  } else {
    setBusy(false);
  }
  destination = "";
}

/** @param {boolean} busy */
function setBusy(busy) {
  isBusy = busy;
  progress.hidden = !busy;
}

/**
 * Sends the request of an action. With no connection it says so, and returns nothing.
 * @param {string} address
 * @param {FormData} [fields] They make it a POST.
 * @returns {Promise<Answer | undefined>}
 */
export async function send(address, fields, seconds = 180) {
  const options = fields ? { method: "POST", body: fields, headers: HEADERS } : {};
  try {
    return await fetchWithin(seconds, address, options);
  } catch {
    showOfflineAlert();
    return undefined;
  }
}

/**
 * Returns when no tap is under way. Throws if the whole answer has not come in time.
 * @param {number} seconds
 * @param {string} address
 * @param {RequestInit} options
 */
export async function fetchWithin(seconds, address, options = {}) {
  const controller = new AbortController();
  const timer = WAITS_FOR_EVER ? undefined : setTimeout(() => controller.abort(), seconds * 1000);
  try {
    const response = await fetch(address, { ...options, signal: controller.signal });
    const body = await response.arrayBuffer();
    await endOfTap;
    return new Answer(response, body);
  } finally {
    clearTimeout(timer);
  }
}
