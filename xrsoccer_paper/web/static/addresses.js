// The pages have a window to themselves, or stand in the frame of static_site/scripts/frame.js.

/** The history that Back goes through. */
export const visits = (top ?? window).history;

/**
 * Goes to another page, unless the owner of the frame does that.
 * @param {string} address
 */
export function goTo(address) {
  const leaving = new CustomEvent("leave", { detail: address, cancelable: true });
  frameElement?.dispatchEvent(leaving);
  if (!leaving.defaultPrevented) location.assign(address);
}
