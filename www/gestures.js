// One gesture is one act. A control that has just appeared under a finger, or taken over a key, ignores it briefly.
// Presses on a control that has stayed the same all count, and so do a script's.
(() => {
  const GUARD_MS = 350;
  const NEAR_PX = 30;
  const CONTROLS = "button, a, summary, label.button, .scrim, [data-face]";

  /** @type {{ x: number, y: number, at: number, control: Element | null, face: string } | undefined} */
  let lastTap;
  /** @type {Map<string, { at: number, face: string }>} what each key last pressed, or would have */
  const lastKeys = new Map();
  /** @type {string | undefined} */
  let keyDown;
  let isTapIgnored = false;
  let isMarkDue = false;
  // A screen reader may click with no pointer going down first.
  let awaitsClick = false;

  /** @param {EventTarget | null} target */
  const controlOf = (target) => (target instanceof Element ? target.closest(CONTROLS) : null);

  /**
   * What a control stands for. Yew reuses elements, so being the same one is not enough.
   * @param {Element | null} control
   */
  const faceOf = (control) =>
    [control?.getAttribute("data-testid"), control?.getAttribute("data-face") ?? control?.getAttribute("aria-label") ?? control?.textContent].join();

  /** @param {Element | null} control */
  const isNewToFinger = (control) => control !== null && (control !== lastTap?.control || faceOf(control) !== lastTap.face);

  /** @param {Event} event */
  const ignore = (event) => {
    event.stopImmediatePropagation();
    event.preventDefault();
  };

  // Tells screen readers, and test tools, that the control will not answer yet.
  const markControl = () => {
    isMarkDue = false;
    const left = lastTap ? lastTap.at + GUARD_MS - performance.now() : 0;
    if (!lastTap || left <= 0) return marker.disconnect();
    const control = controlOf(document.elementFromPoint(lastTap.x, lastTap.y));
    if (!control || !isNewToFinger(control) || control.hasAttribute("aria-disabled")) return;
    control.setAttribute("aria-disabled", "true");
    setTimeout(() => control.removeAttribute("aria-disabled"), left);
  };
  // It looks once the frame is laid out. Looking sooner would lay the page out twice.
  const marker = new MutationObserver(() => {
    if (!isMarkDue) requestAnimationFrame(() => setTimeout(markControl));
    isMarkDue = true;
  });
  const markNewControls = () => marker.observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ["inert", "data-face"] });

  /** @param {PointerEvent} event */
  const onPointerDown = (event) => {
    if (!event.isTrusted) return;
    const [control, { clientX: x, clientY: y, timeStamp: at }] = [controlOf(event.target), event];
    const follows = lastTap && at - lastTap.at < GUARD_MS && Math.hypot(x - lastTap.x, y - lastTap.y) <= NEAR_PX;
    awaitsClick = true;
    isTapIgnored = Boolean(follows && isNewToFinger(control));
    if (isTapIgnored) return event.stopImmediatePropagation();
    lastTap = { x, y, at, control, face: faceOf(control) };
    markNewControls();
  };

  /** @param {MouseEvent} event */
  const onClick = (event) => {
    if (event.isTrusted && event.detail > 0) {
      if (!awaitsClick) return;
      awaitsClick = false;
      // A control that acts as the finger goes down may be gone by the time that it lifts.
      const hasGone = lastTap?.control && (!lastTap.control.isConnected || lastTap.control.closest("[inert]"));
      if (isTapIgnored || hasGone) return ignore(event);
      if (lastTap) lastTap.at = event.timeStamp;
      markNewControls();
    } else if (keyDown) {
      const [last, face] = [lastKeys.get(keyDown), faceOf(controlOf(event.target))];
      if (last && event.timeStamp - last.at < GUARD_MS && last.face !== face) return ignore(event);
      lastKeys.clear();
      lastKeys.set(keyDown, { at: event.timeStamp, face });
    }
  };

  /** @param {KeyboardEvent} event */
  const onKeyDown = ({ code, target, timeStamp, isTrusted }) => {
    keyDown = isTrusted ? code.replace("NumpadEnter", "Enter").replace("Numpad", "Digit") : undefined;
    // Enter in a note pins it and closes its dialog, with no click.
    if (keyDown === "Enter" && target instanceof HTMLTextAreaElement) lastKeys.set(keyDown, { at: timeStamp, face: "" });
  };

  // The controls are about to change by themselves, so any of their keys, or the last tap again, may be on its way.
  const onInterrupt = () => {
    const controls = [...document.querySelectorAll("[data-key]:not([inert] *)")];
    const keys = controls.flatMap((control) => (control.getAttribute("data-key") ?? "").split(" ").map((key) => ({ key, face: faceOf(control) })));
    const guard = () => {
      const at = performance.now();
      if (lastTap) lastTap.at = at;
      markNewControls();
      for (const { key, face } of keys) lastKeys.set(key, { at, face });
    };
    guard();
    // A slow device may use up that time in drawing what comes next.
    requestAnimationFrame(guard);
  };

  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
  // Space presses a focused button as it comes up.
  addEventListener("keyup", ({ code }) => (code === "Space" ? setTimeout(() => (keyDown = undefined)) : (keyDown = undefined)), true);
  addEventListener("ruinseed:interrupt", onInterrupt);
})();
