// Nobody scrolls a projector, so its letters are as large as lets everything show.
import { one } from "./elements.js";
import { onEachPage } from "./showing.js";

const NARROWEST_PROJECTOR = 700; // In pixels. A phone keeps its usual letters.
const SMALLEST_LETTERS = 10; // In pixels.
const FEWEST_EMS_ACROSS = 42;
const SHRINKING = 0.97;

function fitLetters() {
  const main = one("main", HTMLElement);
  const page = document.documentElement;
  const { clientWidth, clientHeight } = page;
  main.style.fontSize = "";
  if (clientWidth < NARROWEST_PROJECTOR) return;
  for (let size = clientWidth / FEWEST_EMS_ACROSS; size >= SMALLEST_LETTERS; size *= SHRINKING) {
    main.style.fontSize = `${size}px`;
    if (page.scrollHeight <= clientHeight) break;
  }
}

onEachPage(fitLetters);
addEventListener("resize", fitLetters);
document.fonts.addEventListener("loadingdone", fitLetters);
