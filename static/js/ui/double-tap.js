// The first half of a double tap may put another control under the finger: a dialog's button, the
// next question, the next row of a list. The second half was not meant for that, so it is dropped.

const CONTROLS = ".board, button, a, summary, label, input, select, textarea, dialog";
export const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 20;

export function ignoreStraySecondTaps() {
  /** @type {{control: Element | null, event: PointerEvent} | null} */
  let lastRelease = null;
  let isStray = false;

  /** @param {Event} event */
  const controlOf = ({ target }) => (target instanceof Element ? target.closest(CONTROLS) : null);

  /** @param {MouseEvent} press */
  function judge(press) {
    if (!lastRelease?.control || lastRelease.control === controlOf(press)) return false;
    const { event } = lastRelease;
    // The system counts a mouse's clicks. Not every phone counts taps.
    if (press.type === "mousedown") return press.detail > 1 && event.pointerType === "mouse";
    const distance = Math.hypot(press.clientX - event.clientX, press.clientY - event.clientY);
    return press.timeStamp - event.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX;
  }

  /** @param {MouseEvent} event */
  function screen(event) {
    if (event instanceof PointerEvent && event.type === "pointerdown") {
      isStray = event.pointerType !== "mouse" && judge(event);
    } else if (event.type === "mousedown") {
      isStray ||= judge(event);
    } else if (event instanceof PointerEvent && event.type === "pointerup" && !isStray) {
      lastRelease = { control: controlOf(event), event };
    }
    // A click made by a key has no count, and no press before it.
    if (!isStray || (event.type === "click" && !event.detail)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "pointerup", "click"])) {
    document.addEventListener(type, screen, { capture: true });
  }
}
