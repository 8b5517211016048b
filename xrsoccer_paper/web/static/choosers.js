// A chooser is a box of buttons over the page. Safari has a popover of its own only from 17.
//
// data-opens  on a button: the id of the element of class "chooser" that it shows.
import { all, targetOf } from "./elements.js";

export function openChoosersOnTap() {
  document.addEventListener("click", (event) => {
    if (event.defaultPrevented) return;
    const isOnItsText = targetOf(event, ".chooser") && !targetOf(event, "button");
    if (isOnItsText) return;
    closeChoosers();
    const id = targetOf(event, "[data-opens]")?.getAttribute("data-opens");
    if (id) document.getElementById(id)?.removeAttribute("hidden");
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") closeChoosers();
  });
}

export function shownChoosers() {
  return all(".chooser:not([hidden])", HTMLElement);
}

function closeChoosers() {
  for (const chooser of shownChoosers()) {
    const hadFocus = chooser.contains(document.activeElement);
    chooser.hidden = true;
    if (hadFocus) document.getElementById(chooser.dataset.for ?? "")?.focus();
  }
}
