// Keeps the site for use offline, and moves from one version to the next.
//
// A version's files have a cache of their own. Only once they are all there is it noted: as
// CURRENT, which the service worker serves, or as NEXT, until a start with no other tab open.
import { SITE, VERSION } from "./places.js";

const CURRENT = `${SITE}current`;
const NEXT = `${SITE}next`;
/** The name of the cache with those two notes, and of a lock that all open tabs share. */
const OURS = `xrsoccer ${SITE}`;

/**
 * The address of a version's folder, which is also the name of its cache.
 * @typedef {string} Version
 */

/** @typedef {{address: string, size: number}} SiteFile */

/** Returns whether this page is of the version to run. If not, a reload brings that one. */
export async function chooseVersion() {
  await navigator.locks.request(OURS, { ifAvailable: true }, async (isOnlyTab) => {
    if (isOnlyTab) await moveToNextVersion();
  });
  await new Promise((resolve) => {
    navigator.locks.request(OURS, { mode: "shared" }, (lock) => {
      resolve(lock);
      return new Promise(() => {}); // It is held until the tab closes.
    });
  });
  return ((await noted(CURRENT)) ?? VERSION) === VERSION;
}

async function moveToNextVersion() {
  const next = await noted(NEXT);
  if (!next) return;
  const notes = await caches.open(OURS);
  await notes.put(CURRENT, new Response(next));
  await notes.delete(NEXT);
  for (const name of await caches.keys()) {
    const isOurVersion = name.startsWith(SITE) && new URL("../", name).href === SITE;
    if (isOurVersion && name !== next) await caches.delete(name);
  }
}

/**
 * Returns the version that a note names, unless its cache has been cleared.
 * @param {string} note
 */
async function noted(note) {
  const cacheName = await (await caches.match(note))?.text();
  const isKept = cacheName && (await caches.match(`${SITE}index.html`, { cacheName }));
  return isKept ? cacheName : undefined;
}

/**
 * Fetches what the first page needs.
 * @param {(share: number) => void} showProgress
 */
export async function keepEarlyFiles(showProgress) {
  const files = (await filesOf(VERSION)).filter(({ address }) => isEarly(address));
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let arrived = 0;
  await keep(VERSION, files, (bytes) => {
    arrived += bytes;
    showProgress(arrived / total);
  });
}

/** @param {string} address */
function isEarly(address) {
  return address.startsWith(VERSION) && address !== `${VERSION}late.zip.zst`;
}

/** Fetches the rest of this version, or all of a newer one. Offline, it throws. */
export async function keepNewestVersion() {
  const newest = await publishedVersion();
  if (newest === ((await noted(NEXT)) ?? (await noted(CURRENT)))) return;
  await keep(newest, await filesOf(newest));
  // If the site was published again meanwhile, the files at its top may be of either version.
  if ((await publishedVersion()) !== newest) {
    if (newest !== VERSION) await caches.delete(newest);
    return;
  }
  const notes = await caches.open(OURS);
  await notes.put((await noted(CURRENT)) ? NEXT : CURRENT, new Response(newest));
}

/** @returns {Promise<Version>} */
async function publishedVersion() {
  const html = await (await downloadAfresh(`${SITE}index.html`)).text();
  const page = new DOMParser().parseFromString(html, "text/html");
  const { version } = page.documentElement.dataset;
  if (!version) throw new Error(`${SITE} is another site now.`);
  return `${SITE}${version}/`;
}

/**
 * @param {Version} version
 * @returns {Promise<SiteFile[]>}
 */
async function filesOf(version) {
  const address = `${version}files.json`;
  await keep(version, [{ address, size: 0 }]);
  const sizes = await (await caches.match(address))?.json();
  return Object.keys(sizes).map((path) => ({
    address: new URL(path, version).href,
    size: sizes[path],
  }));
}

/**
 * Fetches those of the files that are not kept yet.
 * @param {Version} version
 * @param {SiteFile[]} files
 * @param {(bytes: number) => void} count Is told of each piece that is there.
 */
async function keep(version, files, count = () => {}) {
  const cache = await caches.open(version);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const downloads = files.map(async ({ address, size }) => {
    if (kept.has(address)) return count(size);
    const response = await (address.startsWith(version) ? download : downloadAfresh)(address);
    // A copy forgets any redirect of the host's, with which no browser would show it as a page.
    const copy = new Response(response.clone().body, { headers: response.headers });
    await Promise.all([cache.put(address, copy), countBody(response, count)]);
  });
  await Promise.all(downloads);
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} count
 */
async function countBody(response, count) {
  const reader = response.body?.getReader();
  for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
    count(piece.value.length);
  }
}

/**
 * The files at the top have one address in all versions. A query gets past the copies of them
 * that the service worker and the host keep.
 * @param {string} address
 */
function downloadAfresh(address) {
  return download(`${address}?afresh=${Date.now()}`);
}

/** @param {string} address */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}
