// A preview shows only while it is of what the menus say.
import { all } from "./elements.js";
import { progress } from "./notices.js";
import { isBusy } from "./requests.js";
import { onEachPage } from "./showing.js";

export function keepPreviewsTrue() {
  document.addEventListener("change", hideStalePreviews);
  onEachPage(hideStalePreviews);
  onEachPage(showProgressOfPreviews);
}

function hideStalePreviews() {
  const menus = all("form[data-live] select", HTMLSelectElement);
  for (const preview of all("img.paper", HTMLImageElement)) {
    const shown = new URL(preview.src).searchParams;
    const isStale = menus.some(({ name, value }) => shown.has(name) && shown.get(name) !== value);
    preview.classList.toggle("is-stale", isStale);
  }
}

function showProgressOfPreviews() {
  const finish = () => {
    progress.hidden = !isBusy;
  };
  for (const preview of all("img.paper", HTMLImageElement)) {
    if (preview.complete) continue;
    // After the action that brought the page has ended, and has hidden the bar.
    setTimeout(() => {
      if (!preview.complete) progress.hidden = false;
    });
    preview.addEventListener("load", finish);
    preview.addEventListener("error", finish);
  }
}
