// Shows the same page in another language.
import { one } from "./elements.js";
import { sourceOfPage } from "./forms.js";
import { send } from "./requests.js";
import { show } from "./showing.js";

/** @param {string} code */
export async function switchLanguage(code) {
  one(".languages", HTMLDetailsElement).open = false;
  if (code === document.documentElement.lang) return;
  const address = new URL(location.href);
  address.searchParams.set("lang", code);
  let answer = await send(address.href);
  // That has set the language's cookie. A page that answers a form must now be asked for again.
  if (answer && sourceOfPage) answer = await send(sourceOfPage.clone());
  if (answer) show(answer.text);
}
