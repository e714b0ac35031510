// What is taken flies to where it is kept. `data-flies` on an icon names that place, and pressing the icon's button or `data-loot` sets it off.
(() => {
  const FLIGHT_MS = 480;

  /** @type {(box: DOMRect) => string} */
  const centred = ({ left, top, width, height }) => `translate(${left + width / 2}px, ${top + height / 2}px) translate(-50%, -50%)`;

  /** Noted before the press takes the source away, and flown once the next screen is drawn. @param {HTMLElement} source */
  const depart = (source) => {
    const [from, { color, fontSize }] = [source.getBoundingClientRect(), getComputedStyle(source)];
    const copy = Object.assign(document.createElement("span"), { className: "flight", ariaHidden: "true" });
    copy.append(...[...source.querySelectorAll(".icon")].slice(0, 1).map((icon) => icon.cloneNode(true)));
    Object.assign(copy.style, { color, fontSize });
    return () => {
      const to = document.querySelector(source.dataset.flies ?? "")?.getBoundingClientRect();
      if (!to) return;
      document.body.append(copy);
      const way = [{ transform: `${centred(from)} scale(1.2)` }, { transform: `${centred(to)} scale(${24 / parseFloat(fontSize)})` }];
      copy.animate(way, { duration: FLIGHT_MS, easing: "cubic-bezier(.5, -.3, .6, 1)" }).finished.finally(() => copy.remove());
    };
  };

  addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (!button || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    /** @type {NodeListOf<HTMLElement>} */
    const sources = (button.closest("[data-loot]") ?? button).querySelectorAll("[data-flies]");
    const flights = [...sources].map(depart);
    if (flights.length) requestAnimationFrame(() => setTimeout(() => flights.forEach((fly) => fly())));
  }, { capture: true });
})();
