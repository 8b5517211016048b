// Tells the style sheets what is chosen, since Safari can select by a child only from 15.4.
//
// data-chosen  on each form: its menus and checked buttons, as in "tool=ball turn=home".
// is-checked   on the label of a checked button.
import { all } from "./elements.js";
import { onEachPage } from "./showing.js";

export function markChoices() {
  onEachPage(mark);
  document.addEventListener("change", mark);
  addEventListener("pageshow", mark); // After Back, the browser has put the choices back by now.
}

function mark() {
  for (const form of document.forms) {
    const fields = /** @type {NodeListOf<HTMLInputElement | HTMLSelectElement>} */ (
      form.querySelectorAll("select, input:checked")
    );
    form.dataset.chosen = [...fields].map(({ name, value }) => `${name}=${value}`).join(" ");
  }
  for (const radio of all("label > [type=radio]", HTMLInputElement)) {
    radio.parentElement?.classList.toggle("is-checked", radio.checked);
  }
}
