// Shows the first screen in the reader's language, under the site's own address.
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

  if (!page.lang) return writePage();
  if (code !== page.lang) return goToPage();
  page.className = "has-scripts";
  // A choice that could not be stored must stay in the address, for a reload.
  var isLostOnReload = chosen && chosen !== remembered;
  if (!isLostOnReload && location.protocol !== "file:") {
    history.replaceState(history.state, "", "./" + location.hash);
  }

  /** Going there on a reload would make each Back start the engine again, and lose entries. */
  function writePage() {
    var request = new XMLHttpRequest();
    request.open("GET", pageNames[code]);
    request.onloadend = function () {
      if (request.status !== 200) return goToPage();
      document.open();
      document.write(request.responseText);
      document.close();
    };
    request.send();
  }

  function goToPage() {
    page.hidden = true;
    location.replace(pageNames[code] + location.search + location.hash);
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
