// The buttons and keys of each figure. It follows steps.js. The first step is the whole figure,
// and the steps go round.
{
  /** @type {Record<string, string | undefined>} The names of the buttons that keys stand for. */
  const SHORTCUTS = { ArrowLeft: "back", ArrowRight: "next", Escape: "whole" };

  /** @param {HTMLElement} figure */
  function addControls(figure) {
    const steps = new Steps(figure);
    const { mainLine, neighbours } = steps;
    const whole = mainLine[0];
    const controls = /** @type {HTMLElement} */ (figure.querySelector(".controls"));
    let current = whole;
    /** @type {Record<string, () => string>} Where each button leads, by its name. */
    const destinations = {
      back: () => neighbours.get(current)?.back ?? mainLine[mainLine.length - 1],
      next: () => neighbours.get(current)?.next ?? whole,
      whole: () => whole,
    };

    /** @param {string} name */
    function press(name) {
      current = destinations[name]();
      steps.show(current);
      controls.lastElementChild?.setAttribute("aria-disabled", String(current === whole));
    }

    for (const button of controls.querySelectorAll("button")) {
      button.onclick = () => {
        button.focus({ preventScroll: true }); // Safari does not, and the keys need it.
        press(button.name);
      };
    }
    controls.onkeydown = (event) => {
      const name = SHORTCUTS[event.key];
      if (!name || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      press(name);
    };
    controls.hidden = false;
  }

  for (const figure of document.querySelectorAll("figure")) {
    if (figure.dataset.lines) addControls(figure);
  }
}
