// Serves the site from the cache, and hands each request for a page to a tab's engine.
//
// It remembers nothing, since the browser stops it when it is idle. It belongs to no version:
// versions.js fills the caches, so what the two agree on here must stay as it is.

const serviceWorker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = new URL("./", location.href).href;
const PAGES = `${SITE}pages/`;

serviceWorker.addEventListener("activate", (event) => {
  event.waitUntil(serviceWorker.clients.claim());
});

// A hard reload leaves its tab without a service worker, and the tab then asks for it.
serviceWorker.addEventListener("message", (event) => {
  event.waitUntil(serviceWorker.clients.claim());
});

serviceWorker.addEventListener("fetch", (event) => {
  const { url } = event.request;
  // versions.js asks for the host's own copy in this way.
  const isForHost = !url.startsWith(PAGES) && url.includes("?afresh=");
  if (url.startsWith(SITE) && !isForHost) event.respondWith(respondTo(event.request));
});

/** @param {Request} request */
async function respondTo(request) {
  if (!request.url.startsWith(PAGES)) return (await keptFile(request)) ?? fetch(request);
  if (request.destination === "document") {
    return Response.redirect(`${SITE}#/${request.url.slice(PAGES.length)}`);
  }
  return answerOfAnEngine(request);
}

/**
 * Until a version is kept whole, there is no current one, and any cache will do.
 * @param {Request} request
 */
async function keptFile(request) {
  const cacheName = await (await caches.match(`${SITE}current`))?.text();
  const address = request.mode === "navigate" ? fileAt(request.url) : request.url;
  return caches.match(address, { cacheName });
}

/** @param {string} address */
function fileAt(address) {
  const [file] = address.split(/[?#]/);
  return file === SITE ? `${SITE}index.html` : file;
}

/** @param {Client} client */
function isOuterPage({ url, frameType }) {
  return frameType === "top-level" && fileAt(url).endsWith(".html");
}

/**
 * All engines have the same files, so any of them can answer.
 * @param {Request} request
 */
async function answerOfAnEngine(request) {
  const question = {
    method: request.method,
    url: request.url,
    headers: [...request.headers],
    body: await request.arrayBuffer(),
  };
  for (const tab of await tabsInUseFirst()) {
    const answer = await ask(tab, question);
    if (answer) return responseOf(answer, request);
  }
  return Response.error();
}

/** A phone stops the tabs that are not in view, and those would never answer. */
async function tabsInUseFirst() {
  const windows = await serviceWorker.clients.matchAll({ type: "window" });
  const tabs = windows.filter(isOuterPage);
  /** @param {WindowClient} tab */
  const use = (tab) => Number(tab.focused) + Number(tab.visibilityState === "visible");
  return tabs.sort((first, second) => use(second) - use(first));
}

/**
 * A tab whose engine is not running answers null.
 * @param {Client} tab
 * @param {Question} question
 * @returns {Promise<Answer | null>}
 */
function ask(tab, question) {
  const { port1, port2 } = new MessageChannel();
  tab.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = (event) => resolve(event.data);
  });
}

/**
 * @param {Answer} answer
 * @param {Request} request
 */
function responseOf({ status, headers, body }, request) {
  const nextAddress = new Headers(headers).get("Location");
  const isRedirect = status >= 300 && status < 400;
  if (isRedirect && nextAddress) {
    return Response.redirect(new URL(nextAddress, request.url), status);
  }
  return new Response(body.byteLength > 0 ? body : null, { status, headers });
}
