// Sends what the user asks for, one request at a time, so that a double tap sends nothing twice.
import { progress, showOfflineAlert } from "./notices.js";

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

export let isBusy = false;
export let requestsSent = 0;

/** @param {boolean} busy */
export function setBusy(busy) {
  isBusy = busy;
  progress.hidden = !busy;
}

/**
 * Returns nothing if another request is under way, or if there is no connection.
 * @param {Request | string} request
 * @returns {Promise<Answer | undefined>}
 */
export async function send(request, seconds = 180) {
  if (isBusy) return undefined;
  setBusy(true);
  requestsSent += 1;
  const signal = AbortSignal.timeout(seconds * 1000);
  try {
    const response = await fetch(request, { signal });
    return new Answer(response, await response.arrayBuffer());
  } catch {
    showOfflineAlert();
    return undefined;
  } finally {
    setBusy(false);
  }
}
