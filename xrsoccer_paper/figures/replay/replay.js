// The replay's buttons, keys and address. It follows steps.js.
"use strict";
{
  /** How long a step is shown, in milliseconds at the ordinary speed. */
  const DELAY = { move: 900, event: 1800, perLetter: 50, longest: 12000 };

  /** @param {string} selector */
  function one(selector) {
    return /** @type {HTMLElement} */ (document.querySelector(selector));
  }

  /** @param {string} selector */
  function all(selector) {
    return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  }

  /**
   * Returns the step that a link leads to.
   * @param {Element | null} link
   */
  function keyOf(link) {
    return link?.getAttribute("href")?.slice(1);
  }

  const steps = new Steps(one("main"));
  const { mainLine, neighbours } = steps;
  const links = all("#moves a");
  /** @type {Set<StepKey>} */
  const goals = new Set(links.filter((link) => link.querySelector(".goal")).map(keyOf));
  const slider = /** @type {HTMLInputElement} */ (one("#slider"));
  const speed = /** @type {HTMLSelectElement} */ (one("#speed"));
  let current = mainLine[0];
  let timer = 0; // It is 0 unless the game is playing by itself.

  /** @param {string} key */
  function show(key) {
    current = key;
    steps.show(key);
    const path = steps.pathTo(key);
    one("#banner").classList.toggle("is-shown", all("#banner .on").length > 0);
    slider.valueAsNumber = mainLine.filter((step) => path.has(step)).length - 1;
    slider.setAttribute("aria-valuetext", one("#notes .on h2").textContent ?? "");
    one("#notes").scrollTop = 0;
    updateButtons();
    updateMoveList();
  }

  function updateButtons() {
    for (const [id, destination] of Object.entries(destinations)) {
      const key = destination();
      one(`#${id}`).setAttribute("aria-disabled", String(!key || key === current));
    }
  }

  function updateMoveList() {
    for (const link of links) {
      const isCurrent = keyOf(link) === current;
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
   * @param {StepKey} key
   * @param {"replaceState" | "pushState"} entry With pushState, the browser's Back undoes it.
   */
  function go(key, entry = "replaceState") {
    if (!key || !neighbours.has(key)) return;
    const isNew = key !== current;
    show(key);
    try {
      history[isNew ? entry : "replaceState"](null, "", `#${key}`);
    } catch {
      // A sandboxed frame has no address to change.
    }
  }

  /** @param {StepKey} key */
  function jump(key) {
    pause();
    go(key);
  }

  function followAddress() {
    const key = location.hash.slice(1);
    pause();
    show(neighbours.has(key) ? key : mainLine[0]);
  }

  function play() {
    one("#play").setAttribute("aria-pressed", "true");
    one("#notes").setAttribute("aria-live", "off");
    advance();
  }

  function pause() {
    clearTimeout(timer);
    timer = 0;
    one("#play").setAttribute("aria-pressed", "false");
    one("#notes").setAttribute("aria-live", "polite");
  }

  function playOrPause() {
    if (timer) pause();
    else play();
  }

  function advance() {
    go(destinations.next() ?? mainLine[0]);
    if (destinations.next()) scheduleNext();
    else pause();
  }

  function scheduleNext() {
    clearTimeout(timer);
    timer = setTimeout(advance, readingTime() / Number(speed.value));
  }

  /** Returns the time that it takes to read what is said at this step. */
  function readingTime() {
    const notes = all("#notes .on :is(.carry, .goal, .comment)");
    const said = notes.map((note) => note.textContent).join("");
    if (!said) return DELAY.move;
    return Math.min(DELAY.event + DELAY.perLetter * said.length, DELAY.longest);
  }

  /** @param {"back" | "next"} direction */
  function nearestGoal(direction) {
    let key = neighbours.get(current)?.[direction];
    while (key && !goals.has(key)) key = neighbours.get(key)?.[direction];
    return key;
  }

  /** Where each button leads, by its id. */
  const destinations = {
    first: () => mainLine[0],
    "goal-back": () => nearestGoal("back"),
    back: () => neighbours.get(current)?.back,
    next: () => neighbours.get(current)?.next,
    "goal-next": () => nearestGoal("next"),
    last: () => mainLine[mainLine.length - 1],
  };
  const intoVariation = () => keyOf(one("#notes .on .enter"));
  const outOfVariation = () => keyOf(one("#banner .on .leave"));
  /** @type {Record<string, (() => StepKey) | undefined>} */
  const shortcuts = {
    Home: destinations.first,
    ShiftArrowLeft: destinations["goal-back"],
    ArrowLeft: destinations.back,
    ArrowRight: destinations.next,
    ShiftArrowRight: destinations["goal-next"],
    End: destinations.last,
    ArrowDown: intoVariation,
    ArrowUp: outOfVariation,
    Escape: outOfVariation,
  };

  /** @param {MouseEvent} event */
  function onClick(event) {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link?.hash || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // The first click of two may have changed the height of the notes, and so moved the list.
    if (event.detail > 1) return;
    const list = one("#moves");
    const { scrollTop } = list;
    pause();
    go(keyOf(link), "pushState");
    if (list.contains(link)) list.scrollTop = scrollTop; // It stays still under the finger.
    else one("#next").focus({ preventScroll: true }); // The link is hidden now.
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const focused = /** @type {Element} */ (event.target);
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (focused === speed && !/Left|Right/.test(event.key)) return; // The menu needs the others.
    const shortcut = event.shiftKey ? `Shift${event.key}` : event.key;
    const destination = shortcuts[shortcut]?.();
    if (destination) {
      event.preventDefault();
      jump(destination);
    } else if (event.key === " " && !focused.closest("button, summary")) {
      event.preventDefault();
      playOrPause();
    }
  }

  for (const [id, destination] of Object.entries(destinations)) {
    one(`#${id}`).onclick = () => jump(destination());
  }
  one("#play").onclick = playOrPause;
  slider.oninput = () => jump(mainLine[slider.valueAsNumber]);
  speed.onchange = () => {
    if (timer) scheduleNext();
  };
  document.onclick = onClick;
  document.onkeydown = onKeyDown;
  window.onhashchange = followAddress;

  one("#controls").hidden = false;
  followAddress();
}
