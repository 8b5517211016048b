// Keeps the site for use offline, and moves from one version to the next.
//
// A version's files have a cache of their own. Its outer page is kept only once they are all
// there: as CURRENT, which the service worker serves, or as NEXT, until a start with no other tab.
import { SITE, VERSION } from "./places.js";

const CURRENT = `${SITE}current.html`;
const NEXT = `${SITE}next.html`;
/** The name of the outer pages' cache, and of a lock that every open tab shares. */
const OURS = `xrsoccer ${SITE}`;

/** @typedef {Record<string, number>} Sizes Of files, by their paths in a version's folder. */

/** Returns whether this page is of the version to run. If not, a reload brings that one. */
export async function chooseVersion() {
  await navigator.locks.request(OURS, { ifAvailable: true }, async (isOnlyTab) => {
    if (isOnlyTab) await moveToNextVersion();
  });
  await new Promise((resolve) => {
    const untilTabCloses = new Promise(() => {});
    navigator.locks.request(OURS, { mode: "shared" }, () => {
      resolve(undefined);
      return untilTabCloses;
    });
  });
  const current = await caches.match(CURRENT);
  return !current || versionOf(await current.text()) === VERSION;
}

async function moveToNextVersion() {
  const outerPages = await caches.open(OURS);
  const next = await outerPages.match(NEXT);
  if (!next) return;
  const html = await next.text();
  await outerPages.put(CURRENT, asResponse(html));
  await outerPages.delete(NEXT);
  await deleteVersionsExcept(versionOf(html));
}

/**
 * Fetches what the first page needs.
 * @param {(share: number) => void} showProgress
 */
export async function keepEarlyFiles(showProgress) {
  const { early } = await filesOf(VERSION);
  const total = Object.values(early).reduce((sum, size) => sum + size);
  let arrived = 0;
  await keep(VERSION, early, (bytes) => {
    arrived += bytes;
    showProgress(arrived / total);
  });
}

/** Fetches the rest of this version, or all of a newer one. Offline, it throws. */
export async function keepNewestVersion() {
  const html = await (await fetchOk(SITE, { cache: "no-cache" })).text();
  const newest = versionOf(html);
  const { early, late } = await filesOf(newest);
  await keep(newest, { ...early, ...late });
  const outerPages = await caches.open(OURS);
  const hasCurrent = await outerPages.match(CURRENT);
  await outerPages.put(hasCurrent ? NEXT : CURRENT, asResponse(html));
}

/** @param {string} html Of an outer page. */
function versionOf(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const script = page.querySelector('script[src$="/scripts/start.js"]')?.getAttribute("src");
  if (!script) throw new Error(`${SITE} is another site now.`);
  return new URL("../", new URL(script, SITE)).href;
}

/** @param {string} html */
function asResponse(html) {
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** @param {string} version */
function cacheName(version) {
  return `${OURS} ${version}`;
}

/** @param {string} version */
async function deleteVersionsExcept(version) {
  for (const name of await caches.keys()) {
    if (name.startsWith(cacheName("")) && name !== cacheName(version)) await caches.delete(name);
  }
}

/**
 * @param {string} version
 * @returns {Promise<{early: Sizes, late: Sizes}>}
 */
async function filesOf(version) {
  const list = `${version}files.json`;
  await keep(version, { "files.json": 0 });
  return ((await caches.match(list)) ?? (await fetchOk(list))).json();
}

/**
 * Fetches those of the files that are not kept yet.
 * @param {string} version
 * @param {Sizes} sizes
 * @param {(bytes: number) => void} count Is told of each piece that is there.
 */
async function keep(version, sizes, count = () => {}) {
  const cache = await caches.open(cacheName(version));
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const downloads = Object.entries(sizes).map(async ([path, size]) => {
    const address = new URL(path, version).href;
    if (kept.has(address)) {
      count(size);
    } else {
      const response = await fetchOk(address);
      await Promise.all([cache.put(address, response.clone()), countBody(response, count)]);
    }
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
 * @param {string} address
 * @param {RequestInit} [options]
 */
async function fetchOk(address, options) {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}
