// Shows and hides. `data-at` lists the steps at which a thing shows, and `data-from` names the
// step from which it stays.
"use strict";
{
  /** @typedef {string | null | undefined} Key The name of a step, or none. */
  /** In milliseconds, at the ordinary speed. */
  const REST = { move: 900, event: 1800, letter: 50, longest: 12000 };

  const one = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  const all = (/** @type {string} */ selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const target = (/** @type {Element | null} */ link) => link?.getAttribute("href")?.slice(1);

  /** @type {{after: Key, keys: string[]}[]} */
  const lines = JSON.parse(one("main").dataset.lines ?? "");
  const main = lines[0].keys;
  /** @type {Map<Key, {back: Key, next: Key}>} */
  const steps = new Map();
  for (const { after, keys } of lines) {
    keys.forEach((key, n) => steps.set(key, { back: keys[n - 1] ?? after, next: keys[n + 1] }));
  }
  const passing = new Map(all("[data-at]").map((element) => [element, new Set(element.dataset.at?.split(" "))]));
  const staying = all("[data-from]");
  const links = all("#moves a");
  /** @type {Set<Key>} */
  const goals = new Set(links.filter((link) => link.querySelector(".goal")).map(target));
  const slider = /** @type {HTMLInputElement} */ (one("#slider"));
  const speed = /** @type {HTMLSelectElement} */ (one("#speed"));
  let current = main[0];
  let timer = 0;

  /** @param {string} key */
  function show(key) {
    current = key;
    /** @type {Set<Key>} */
    const path = new Set();
    for (let /** @type {Key} */ step = key; step; step = steps.get(step)?.back) path.add(step);
    for (const [element, keys] of passing) element.classList.toggle("on", keys.has(key));
    for (const element of staying) element.classList.toggle("on", path.has(element.dataset.from));
    slider.valueAsNumber = main.filter((step) => path.has(step)).length - 1;
    slider.setAttribute("aria-valuetext", one("#notes .on h2").textContent ?? "");
    one("#notes").scrollTop = 0;
    for (const [id, way] of Object.entries(ways)) {
      one(`#${id}`).setAttribute("aria-disabled", String(!way() || way() === key));
    }
    for (const link of links) {
      const isCurrent = target(link) === key;
      link.setAttribute("aria-current", isCurrent ? "step" : "false");
      link.tabIndex = isCurrent ? 0 : -1;
      if (isCurrent) reveal(link);
    }
  }

  /**
   * Not scrollIntoView, which would also scroll a page that embeds this one.
   * @param {HTMLElement} link
   */
  function reveal(link) {
    const list = one("#moves");
    const top = link.offsetTop - list.scrollTop;
    if (top < 0 || top > list.clientHeight - 2 * link.offsetHeight) {
      list.scrollTop = link.offsetTop - list.clientHeight / 3;
    }
    if (list.contains(document.activeElement)) link.focus({ preventScroll: true });
  }

  /**
   * @param {Key} key
   * @param {"replaceState" | "pushState"} entry With pushState, the browser's Back undoes it.
   */
  function go(key, entry = "replaceState") {
    if (!key || !steps.has(key)) return;
    const isNew = key !== current;
    show(key);
    try {
      history[isNew ? entry : "replaceState"](null, "", `#${key}`);
    } catch {
      // A sandboxed frame has no address to change.
    }
  }

  /** @param {Key} key */
  function jump(key) {
    play(false);
    go(key);
  }

  function followAddress() {
    const key = location.hash.slice(1);
    play(false);
    show(steps.has(key) ? key : main[0]);
  }

  /** @param {boolean} isOn */
  function play(isOn) {
    clearTimeout(timer);
    timer = 0;
    one("#play").setAttribute("aria-pressed", String(isOn));
    one("#notes").setAttribute("aria-live", isOn ? "off" : "polite");
    if (isOn) advance();
  }

  function advance() {
    go(ways.next() ?? main[0]);
    if (ways.next()) rest();
    else play(false);
  }

  /** Long enough to read what is said at this step. */
  function rest() {
    const said = all("#notes .on :is(.carry, .goal, .comment)").map((note) => note.textContent).join("");
    const time = said ? Math.min(REST.event + REST.letter * said.length, REST.longest) : REST.move;
    clearTimeout(timer);
    timer = setTimeout(advance, time / Number(speed.value));
  }

  /** @param {"back" | "next"} way */
  function nearestGoal(way) {
    let key = steps.get(current)?.[way];
    while (key && !goals.has(key)) key = steps.get(key)?.[way];
    return key;
  }

  /** By the id of their buttons. */
  const ways = {
    first: () => main[0],
    "goal-back": () => nearestGoal("back"),
    back: () => steps.get(current)?.back,
    next: () => steps.get(current)?.next,
    "goal-next": () => nearestGoal("next"),
    last: () => main.at(-1),
  };
  const leave = () => target(one("#banner .on .leave"));
  /** @type {Record<string, (() => Key) | undefined>} */
  const keyboard = {
    Home: ways.first,
    ShiftArrowLeft: ways["goal-back"],
    ArrowLeft: ways.back,
    ArrowRight: ways.next,
    ShiftArrowRight: ways["goal-next"],
    End: ways.last,
    ArrowDown: () => target(one("#notes .on .enter")),
    ArrowUp: leave,
    Escape: leave,
  };

  for (const [id, way] of Object.entries(ways)) one(`#${id}`).onclick = () => jump(way());
  one("#play").onclick = () => play(!timer);
  slider.oninput = () => jump(main[slider.valueAsNumber]);
  speed.onchange = () => timer && rest();
  document.onclick = (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link?.hash || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // The first click of two may have changed the height of the notes, and so moved the list.
    if (event.detail > 1) return;
    const list = one("#moves");
    const { scrollTop } = list;
    play(false);
    go(target(link), "pushState");
    if (list.contains(link)) list.scrollTop = scrollTop; // It stays still under the finger.
    else one("#next").focus({ preventScroll: true }); // The link is hidden now.
  };
  document.onkeydown = (event) => {
    const focused = /** @type {Element} */ (event.target);
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (focused === speed && !/Left|Right/.test(event.key)) return;
    const key = keyboard[(event.shiftKey ? "Shift" : "") + event.key]?.();
    if (key) jump(key);
    else if (event.key === " " && !focused.closest("button, summary")) play(!timer);
    else return;
    event.preventDefault();
  };
  window.onhashchange = followAddress;

  one("#controls").hidden = false;
  followAddress();
}
