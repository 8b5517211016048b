// Shows the same page in another language.
import { one } from "./elements.js";
import { sourceOfPage } from "./forms.js";
import { inTurn, send } from "./requests.js";
import { show } from "./showing.js";

/** @param {string} code */
export function switchLanguage(code) {
  one(".languages", HTMLDetailsElement).open = false;
  inTurn(`language ${code}`, () => showIn(code));
}

/** @param {string} code */
async function showIn(code) {
  if (code === document.documentElement.lang) return;
  const address = new URL(location.href);
  address.searchParams.set("lang", code);
  let answer = await send(address.href);
  // That has set the language's cookie. A page that answers a form must now be asked for again.
  if (answer && sourceOfPage) answer = await send(sourceOfPage.address, sourceOfPage.fields);
  if (answer) show(answer.text);
}
