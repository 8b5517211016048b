// Elements, with their types.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T[]}
 */
export function all(selector, kind) {
  return [...document.querySelectorAll(selector)].flatMap((e) => (e instanceof kind ? [e] : []));
}

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
export function one(selector, kind) {
  const [found] = all(selector, kind);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}
