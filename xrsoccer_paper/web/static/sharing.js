// Copies a game's link, or hands it to another app. A button shows only where it can work.
import { one } from "./elements.js";
import { onEachPage } from "./showing.js";

onEachPage(() => {
  const link = one("#link", HTMLTextAreaElement);
  const send = one("#send", HTMLButtonElement);
  const copy = one("#copy", HTMLButtonElement);
  link.addEventListener("focus", () => link.select());

  send.hidden = !navigator.share;
  send.addEventListener("click", () => {
    navigator.share({ url: link.value }).catch(() => link.select()); // Also when it is cancelled.
  });

  copy.hidden = !navigator.clipboard;
  copy.addEventListener("click", async () => {
    link.select(); // If the browser refuses, the person can still copy it.
    try {
      await navigator.clipboard.writeText(link.value);
      copy.textContent = copy.dataset.done ?? "";
    } catch {
      link.focus();
    }
  });
});
