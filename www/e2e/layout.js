// What the checks look for on one screen at one size. Each function runs in the page, so it stands alone.

/** Ends the entrances of cards and sheets, which start out of place, and gives a map's camera its frame. */
export async function settle() {
  if (document.querySelector(".world:not(.covered *)")) await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  for (const animation of document.getAnimations()) animation.finish();
}

/**
 * Controls that a finger cannot get to, and main buttons that need scrolling.
 * `main` selects this screen's main buttons.
 */
export function reachFaults(main) {
  const faults = [];
  const name = (element) => element.dataset.testid ?? `${element.localName}.${element.classList[0] ?? ""}`;
  const isLive = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest("[inert]");
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isLive);
  const point = (element, across = 0.5, down = 0.5) => {
    const box = element.getBoundingClientRect();
    return [box.left + box.width * across, box.top + box.height * down];
  };
  const at = (element, ...where) => document.elementFromPoint(...point(element, ...where));
  const isOnTop = (element, ...where) => element.contains(at(element, ...where));
  const cover = (element) => (at(element) ? `under ${name(at(element).closest("[data-testid], [class]:not(svg)") ?? document.body)}` : "off the screen");
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);

  const AXES = [
    { overflow: "overflowX", scroll: "scrollLeft", whole: "scrollWidth", shown: "clientWidth", pans: /auto|manipulation|pan-x/ },
    { overflow: "overflowY", scroll: "scrollTop", whole: "scrollHeight", shown: "clientHeight", pans: /auto|manipulation|pan-y/ },
  ];
  const SPOTS = [0.5, 0.2, 0.8, 0.05, 0.95];
  // A script can scroll `overflow: hidden`, and a finger cannot.
  const scrolls = (box, axis) => /auto|scroll/.test(getComputedStyle(box)[axis.overflow]) && box[axis.whole] > box[axis.shown];
  const canBeDragged = (box, axis) =>
    SPOTS.some((down) => SPOTS.some((across) => {
      const touched = lineage(at(box, across, down));
      return touched.includes(box) && touched.slice(0, touched.indexOf(box) + 1).every((element) => axis.pans.test(getComputedStyle(element).touchAction));
    }));
  const canBeScrolledTo = (element, down = 0.5) => {
    const ways = lineage(element.parentElement).flatMap((box) => AXES.filter((axis) => scrolls(box, axis)).map((axis) => ({ box, axis, from: box[axis.scroll] })));
    // The middle of a box can lie under a row that sticks to its edge, so other places are tried too.
    return ways.length > 0 && SPOTS.some((spot) => {
      for (const { box, axis } of ways) box[axis.scroll] += point(element, 0.5, down)[AXES.indexOf(axis)] - point(box, spot, spot)[AXES.indexOf(axis)];
      const isReached = isOnTop(element, 0.5, down) && ways.every(({ box, axis, from }) => box[axis.scroll] === from || canBeDragged(box, axis));
      for (const { box, axis, from } of ways) box[axis.scroll] = from;
      return isReached;
    });
  };
  const isInReach = (element, down = 0.5) => isOnTop(element, 0.5, down) || canBeScrolledTo(element, down);

  // A map pans with the squad, so a site may be out of view. It is in reach while the squad can step each way, and Map opens.
  const [squad] = all(".world .token");
  if (squad && !squad.closest(".whole")) {
    const { left, right, top, bottom } = squad.closest(".world").getBoundingClientRect();
    const isBeyond = ([x, y]) => x < left || x > right || y < top || y > bottom;
    const isMap = (where) => isBeyond(point(squad, ...where)) || at(squad, ...where)?.closest(".world");
    if (![[0.5, 0.5], [-0.5, 0.5], [1.5, 0.5], [0.5, -0.5], [0.5, 1.5]].every(isMap)) faults.push("no room to step on the map");
    if (!all("[data-testid=open-map]").some((button) => isOnTop(button))) faults.push("no way to the whole map");
  }
  const isPannedAway = (control) => control.matches(".world .site") && !at(control)?.closest(".world");
  // A site beside the squad takes the tap for the step onto it.
  const isStoodInFor = (control) => control.matches(".arrow") && at(control)?.closest(".site");
  // A raid's arrows carry keys. A finger taps the tile under them.
  const IGNORED = ":disabled, [inert] *, [hidden], [hidden] *, details:not([open]) > :not(summary) *, .offscreen, .keys-only *";
  for (const control of document.querySelectorAll(`:is(#app, #lab) :is(button, a[href], select, input, textarea, summary):not(${IGNORED})`)) {
    // Hiding a control does not put it in reach, unless the menu has it too.
    if (!isLive(control)) {
      if (!control.matches(".roomy")) faults.push(`hidden: ${name(control)}`);
    } else if (!isPannedAway(control) && !isStoodInFor(control) && !isInReach(control)) faults.push(`out of reach: ${name(control)}, ${cover(control)}`);
  }

  if (!all(main).length) faults.push(`no main button: ${main}`);
  for (const button of all(`${main}, .play .primary`)) {
    // A card can be taller than its scene, so its head is enough.
    const edges = button.matches(".card") ? [20 / button.offsetHeight] : [0.1, 0.5, 0.9];
    if (!edges.every((down) => isOnTop(button, 0.5, down))) faults.push(`main button not in view: ${name(button)}`);
  }

  for (const note of all("[data-testid=pinned-note]")) {
    const line = 10 / note.offsetHeight;
    if (!isInReach(note, line) || !isInReach(note, 1 - line)) faults.push("a note cannot be read whole, or lets taps through");
  }
  const markers = all(".marker").map((marker) => marker.getBoundingClientRect());
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  if (markers.some((a, index) => markers.slice(0, index).some((b) => overlap(a, b)))) faults.push("markers overlap");
  for (const place of all(".whereabouts")) {
    if (place.scrollWidth > place.clientWidth + 1) faults.push("the place is cut");
  }
  // A lever is chosen by what it does to the map.
  for (const map of all(".ruin:has([data-testid=lever]) .chart-scroll")) {
    if (map.clientHeight < Math.min(150, map.closest(".play").clientHeight * 0.4)) faults.push("too little map beside the levers");
  }
  if (innerWidth >= 1280 && all(".inbox .of-notes").some((cell) => cell.getBoundingClientRect().right > innerWidth)) faults.push("Notes are off the screen");
  return [...new Set(faults)];
}

/** Sideways scroll, clipped labels, small touch targets and untranslated words. */
export function lookFaults(isTouch) {
  const faults = [];
  const name = (element) => element.dataset.testid ?? (element.className.baseVal ?? element.className) + ` "${element.textContent.slice(0, 20)}"`;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest("[inert]");
  const scrollsSideways = (element) => element.scrollWidth > element.clientWidth + 1;
  // Maps pan under their edges, and wide tables scroll in boxes of their own.
  const PANS = ".world, .scroller, .chart-scroll";
  for (const frame of document.querySelectorAll("html, body, .page, .dialog-body, #lab main")) {
    if (scrollsSideways(frame)) faults.push(`sideways scroll: ${frame.tagName} ${frame.className}`);
  }
  for (const control of [...document.querySelectorAll("button, a, select, input, summary")].filter(isShown)) {
    const box = control.getBoundingClientRect();
    if (!control.closest(PANS) && (box.left < -1 || box.right > innerWidth + 1)) faults.push(`off the screen: ${name(control)}`);
    if (control.matches(".button") && scrollsSideways(control) && !control.querySelector(".dot, input")) faults.push(`clipped: ${name(control)}`);
    const reach = getComputedStyle(control, "::before");
    const size = Math.min(Math.max(box.width, parseFloat(reach.width) || 0), Math.max(box.height, parseFloat(reach.height) || 0));
    const isTapped = isTouch && !control.disabled && getComputedStyle(control).pointerEvents !== "none";
    if (isTapped && size < 43.5) faults.push(`${Math.round(box.width)}×${Math.round(box.height)}: ${name(control)}`);
  }
  // Ids, links and the lab's tables are the same in both languages.
  const UNTRANSLATED = "code, kbd, textarea, style, option, .logo, .scroller, .review, .editor, .results, [lang]:not(html), [data-testid=version], .title h2, .drawn, .toasts, .pinned p, [data-testid=notes] li > span, .log q, .quoted";
  const foreign = document.documentElement.lang === "ko" ? /[A-Za-z]{4,}/ : /[가-힣]/;
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    if (foreign.test(data.replace(/JSON|HTML|Safari/, "")) && isShown(parent) && !parent.closest(UNTRANSLATED)) faults.push(`untranslated: ${data}`);
  }
  return [...new Set(faults)];
}
