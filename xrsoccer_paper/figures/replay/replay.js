// Shows and hides. `data-at` lists the steps at which a thing shows, and `data-from` names the
// step from which it stays.
"use strict";
const MILLISECONDS_A_MOVE = 900;
const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const lines = JSON.parse(one("#lines").textContent);
const main = lines[0].keys;
const steps = new Map();
for (const { after, keys } of lines) {
  keys.forEach((key, n) => steps.set(key, { back: keys[n - 1] ?? after, next: keys[n + 1] }));
}
const passing = all("[data-at]").map((element) => [element, new Set(element.dataset.at.split(" "))]);
const staying = all("[data-from]");
const links = all("#moves a");
const slider = one("#slider");
const target = (link) => link?.getAttribute("href").slice(1);
let current, timer;

function show(key) {
  current = key;
  const path = new Set();
  for (let step = key; step; step = steps.get(step).back) path.add(step);
  for (const [element, keys] of passing) element.classList.toggle("on", keys.has(key));
  for (const element of staying) element.classList.toggle("on", path.has(element.dataset.from));
  slider.value = main.filter((step) => path.has(step)).length - 1;
  slider.setAttribute("aria-valuetext", one("#notes .on h2").textContent);
  for (const [id, way] of Object.entries(ways)) {
    one(`#${id}`).setAttribute("aria-disabled", !way() || way() === key);
  }
  for (const link of links) {
    const isCurrent = target(link) === key;
    link.setAttribute("aria-current", isCurrent && "step");
    link.tabIndex = isCurrent ? 0 : -1;
    if (isCurrent) reveal(link);
  }
}

// Not scrollIntoView, which would also scroll a page that embeds this one.
function reveal(link) {
  const list = one("#moves");
  const top = link.offsetTop - list.scrollTop;
  if (top < 0 || top > list.clientHeight - 2 * link.offsetHeight) {
    list.scrollTop = link.offsetTop - list.clientHeight / 3;
  }
  if (list.contains(document.activeElement)) link.focus({ preventScroll: true });
}

function go(key) {
  if (!steps.has(key)) return;
  show(key);
  try {
    history.replaceState(null, "", `#${key}`);
  } catch {
    // A sandboxed frame has no address to change.
  }
}

function play(isOn) {
  clearInterval(timer);
  timer = isOn && setInterval(advance, MILLISECONDS_A_MOVE);
  one("#play").setAttribute("aria-pressed", isOn);
  one("#notes").setAttribute("aria-live", isOn ? "off" : "polite");
  if (isOn) ways.next() ? advance() : go(main[0]);
}

function advance() {
  go(ways.next());
  if (!ways.next()) play(false);
}

function jump(key) {
  play(false);
  go(key);
}

const ways = {
  first: () => main[0],
  back: () => steps.get(current).back,
  next: () => steps.get(current).next,
  last: () => main.at(-1),
};
const leave = () => target(one("#notes .on .leave"));
const keyboard = {
  Home: ways.first,
  ArrowLeft: ways.back,
  ArrowRight: ways.next,
  End: ways.last,
  ArrowDown: () => target(one("#notes .on .enter")),
  ArrowUp: leave,
  Escape: leave,
};

for (const [id, way] of Object.entries(ways)) one(`#${id}`).onclick = () => jump(way());
one("#play").onclick = () => play(!timer);
slider.oninput = () => jump(main[slider.value]);
document.onclick = (event) => {
  const link = event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  jump(target(link));
  if (link.closest("#notes")) one("#next").focus({ preventScroll: true }); // The link is hidden now.
};
document.onkeydown = (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const key = keyboard[event.key]?.();
  if (key) jump(key);
  else if (event.key === " " && !event.target.closest("button")) play(!timer);
  else return;
  event.preventDefault();
};
window.onhashchange = () => jump(location.hash.slice(1));

one("#controls").hidden = false;
show(steps.has(location.hash.slice(1)) ? location.hash.slice(1) : main[0]);
