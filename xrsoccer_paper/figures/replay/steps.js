"use strict";

/** @typedef {string | null | undefined} StepKey The name of a step, or none. */

/**
 * Shows and hides what is inside one element, whose `data-lines` has the order of the steps.
 * `data-at` lists the steps at which a thing shows, and `data-from` names the step from which it
 * stays.
 */
class Steps {
  /** @param {HTMLElement} root */
  constructor(root) {
    /** @type {{after: StepKey, keys: string[]}[]} The main line, and then each variation. */
    const lines = JSON.parse(root.dataset.lines ?? "");
    this.mainLine = lines[0].keys;
    /** @type {Map<StepKey, {back: StepKey, next: StepKey}>} */
    this.neighbours = new Map();
    for (const { after, keys } of lines) {
      for (const [index, key] of keys.entries()) {
        this.neighbours.set(key, { back: keys[index - 1] ?? after, next: keys[index + 1] });
      }
    }
    /** @type {Map<Element, Set<string>>} */
    this.shownAt = new Map();
    for (const element of root.querySelectorAll("[data-at]")) {
      this.shownAt.set(element, new Set(element.getAttribute("data-at")?.split(" ")));
    }
    this.shownFrom = root.querySelectorAll("[data-from]");
  }

  /** @param {string} key */
  show(key) {
    const path = this.pathTo(key);
    for (const [element, keys] of this.shownAt) element.classList.toggle("on", keys.has(key));
    for (const element of this.shownFrom) {
      element.classList.toggle("on", path.has(element.getAttribute("data-from")));
    }
  }

  /**
   * Returns a step and all those before it.
   * @param {StepKey} key
   */
  pathTo(key) {
    /** @type {Set<StepKey>} */
    const path = new Set();
    while (key) {
      path.add(key);
      key = this.neighbours.get(key)?.back;
    }
    return path;
  }
}
