// The addresses of the site's parts.

/** The folder of the version that is running. */
export const VERSION = new URL("../", import.meta.url).href;
export const SITE = new URL("../", VERSION).href;
/** No file is there: the service worker answers. */
export const PAGES = `${SITE}pages/`;
