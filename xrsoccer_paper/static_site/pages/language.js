// Goes to the first screen in the reader's language, and there shows the site's own address again.
// It stands in the page and runs first, in any browser, so it keeps to the JavaScript of 2009.
(function () {
  var KEY = "xrsoccer-language";
  var page = document.documentElement;
  var pageNames = JSON.parse(page.getAttribute("data-page-names"));
  var asked = (/[?&]lang=(\w+)/.exec(location.search) || [])[1];
  var wishes = [].concat(navigator.languages || navigator.language, "en");
  var isStored = true;
  try {
    if (asked) localStorage.setItem(KEY, asked);
    wishes.unshift(localStorage.getItem(KEY));
  } catch (refusal) {
    isStored = false;
  }
  // Only the site's own address chooses. Whoever opens pl.html wants Polish.
  if (page.lang !== "en") asked = asked || page.lang;
  var code = [asked].concat(wishes).map(withoutCountry).filter(isSpoken)[0];

  if (code !== page.lang) {
    page.hidden = true;
    location.replace(pageNames[code] + location.search + location.hash);
    return;
  }
  page.className = "has-scripts";
  if (isStored && location.protocol !== "file:") history.replaceState(null, "", "./" + location.hash);

  function withoutCountry(tag) {
    return String(tag).split("-")[0].toLowerCase();
  }
  function isSpoken(code) {
    return pageNames.hasOwnProperty(code);
  }
})();
