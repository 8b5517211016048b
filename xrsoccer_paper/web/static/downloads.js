// Fetches a file before it is saved, so that the wait shows and a fault is not saved as the file.
import { send } from "./requests.js";
import { show } from "./showing.js";

/** The end of a Content-Disposition header, with or without quotes. */
const FILE_NAME = /([^='" ]+)"?$/;

/** @param {string} address */
export async function download(address) {
  const answer = await send(address);
  if (!answer) return;
  const { ok, headers } = answer.response;
  if (!ok) {
    show(answer.text);
    return;
  }
  const name = headers.get("Content-Disposition")?.match(FILE_NAME)?.[1] ?? "";
  const file = new Blob([answer.body], { type: headers.get("Content-Type") ?? "" });
  const link = document.createElement("a");
  link.download = decodeURIComponent(name);
  link.href = URL.createObjectURL(file);
  link.click();
}
