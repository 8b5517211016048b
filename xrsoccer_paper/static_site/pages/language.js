// Goes to the first screen in the reader's language, and there shows the site's own address again.
// It stands in the page and runs first, in any browser, so it keeps to the JavaScript of 2009.
(function () {
  var KEY = "xrsoccer-language";
  var page = document.documentElement;
  /** @type {Record<string, string>} */
  var pageNames = JSON.parse(page.getAttribute("data-page-names") || "{}");

  var asked = (/[?&]lang=(\w+)/.exec(location.search) || [])[1];
  // Whoever opens pl.html wants Polish. index.html has no language.
  var chosen = firstKnown([asked, page.lang]);
  var remembered = remember(chosen);
  var browsers = navigator.languages || [navigator.language];
  var code = firstKnown([chosen, remembered].concat(browsers, "en"));

  if (code !== page.lang) {
    page.hidden = true;
    location.replace(pageNames[code] + location.search + location.hash);
    return;
  }
  page.className = "has-scripts";
  // A choice that could not be stored must stay in the address, for a reload.
  var isLostOnReload = chosen && chosen !== remembered;
  if (!isLostOnReload && location.protocol !== "file:") {
    history.replaceState(null, "", "./" + location.hash);
  }

  /** @param {(string | null)[]} tags Such as `pl-PL`. */
  function firstKnown(tags) {
    var codes = tags.map(function (tag) {
      return String(tag).split("-")[0].toLowerCase();
    });
    return codes.filter(function (code) {
      return pageNames.hasOwnProperty(code);
    })[0];
  }

  /** Stores a choice, if there is one, and returns the stored one. @param {string} [choice] */
  function remember(choice) {
    try {
      if (choice) localStorage.setItem(KEY, choice);
      return localStorage.getItem(KEY);
    } catch (refusal) {
      return null;
    }
  }
})();
