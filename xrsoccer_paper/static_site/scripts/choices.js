// The little that the outer page remembers from one visit to the next.

const LANGUAGE = "xrsoccer-language"; // pages/language.js reads this too.
const HAS_ENTERED = "xrsoccer-has-entered";
const KNOWS_OF_STORAGE = "xrsoccer-knows-of-storage";

/** A browser whose storage is full or forbidden throws. Nothing here is worth a failure. */
function stored(/** @type {string} */ key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function store(/** @type {string} */ key, value = "yes") {
  try {
    localStorage.setItem(key, value);
  } catch {
    // As above.
  }
}

export const chosenLanguage = () => stored(LANGUAGE) ?? document.documentElement.lang;
export const chooseLanguage = (/** @type {string} */ code) => store(LANGUAGE, code);
export const hasEnteredBefore = () => stored(HAS_ENTERED) !== null;
export const noteEntry = () => store(HAS_ENTERED);
export const knowsOfStorage = () => stored(KNOWS_OF_STORAGE) !== null;
export const noteKnowledgeOfStorage = () => store(KNOWS_OF_STORAGE);
