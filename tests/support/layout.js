// Runs in the page, for layout.py. A part is a control, a line of text or a piece of the toy.

const CONTROLS = "button, a[href], summary, select, textarea, input, [role=button]";
const PIECES = ".disk, .rod, .base, .caption, .plan, .way, img";
const SLACK_PX = 1.5;

// biome-ignore lint/correctness/noUnusedVariables: layout.py calls it.
async function findFaults(mayScroll) {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
  // An open menu or a modal dialog lies over the page on purpose.
  const layer = document.querySelector(":modal, details[open] > .menu") ?? document.body;
  const parts = partsOf(layer);
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
  const faults = [
    ...(scrollWidth > clientWidth ? ["the page scrolls sideways"] : []),
    ...(scrollHeight > clientHeight && !mayScroll ? ["the page scrolls"] : []),
    ...parts.flatMap((part) => cutsOf(part, mayScroll)),
    ...parts.flatMap((part, index) => parts.slice(0, index).flatMap((other) => clash(part, other))),
    ...parts.filter(({ isControl }) => isControl).flatMap(missedTap),
  ];
  return [...new Set(faults)];
}

function partsOf(layer) {
  const parts = [...layer.querySelectorAll(`${CONTROLS}, ${PIECES}`)]
    .filter(isSeen)
    .map((node) => ({
      node,
      box: node.getClientRects()[0],
      isControl: node.matches(CONTROLS),
    }));
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [text, range] = [walker.currentNode, document.createRange()];
    const node = text.parentElement;
    if (!text.data.trim() || !isSeen(node) || node.closest(".toy, textarea, select")) continue;
    range.selectNode(text);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = { left, right, top: top + height * 0.2, bottom: bottom - height * 0.2 };
      parts.push({ node, box, text: text.data.trim() });
    }
  }
  return parts.map((part) => ({ ...part, inView: clipped(part) }));
}

function isSeen(node) {
  const isForScreenReaders = (each) => getComputedStyle(each).clipPath === "inset(50%)";
  return (
    node.checkVisibility({ visibilityProperty: true }) &&
    node.getClientRects().length > 0 &&
    !lineage(node).some(isForScreenReaders)
  );
}

/** The node and its ancestors, as far as those can clip it. */
function lineage(node) {
  if (!node || node === document.documentElement) return [];
  return [node, ...(node.matches(":modal") ? [] : lineage(node.parentElement))];
}

function clippersOf({ node, text }) {
  return lineage(text ? node : node.parentElement).filter(
    (each) => getComputedStyle(each).overflow !== "visible",
  );
}

function clipped(part) {
  return clippersOf(part).reduce(
    (box, each) => common(box, each.getBoundingClientRect()),
    part.box,
  );
}

function common(one, other) {
  const [left, right] = [Math.max(one.left, other.left), Math.min(one.right, other.right)];
  const [top, bottom] = [Math.max(one.top, other.top), Math.min(one.bottom, other.bottom)];
  return { left, right, top, bottom };
}

function cutsOf(part, mayScroll) {
  const { node, box, text } = part;
  const { clientWidth, clientHeight } = document.documentElement;
  const screen = { left: 0, top: 0, right: clientWidth, bottom: clientHeight };
  let [mayRunAcross, mayRunDown] = [false, false];
  const escapes = (frame) =>
    (!mayRunAcross && (box.left < frame.left - SLACK_PX || box.right > frame.right + SLACK_PX)) ||
    (!mayRunDown && (box.top < frame.top - SLACK_PX || box.bottom > frame.bottom + SLACK_PX));
  const button = text && node.closest("button, summary, .button");
  if (button && escapes(button.getBoundingClientRect())) return [`${name(part)} leaves its button`];
  for (const each of clippersOf(part)) {
    const { overflowX, overflowY, textOverflow } = getComputedStyle(each);
    mayRunAcross ||= /auto|scroll/.test(overflowX) || textOverflow === "ellipsis";
    mayRunDown ||= /auto|scroll/.test(overflowY);
    if (escapes(each.getBoundingClientRect())) return [`${name(part)} is cut off`];
  }
  mayRunDown ||= mayScroll;
  return escapes(screen) ? [`${name(part)} is off the screen`] : [];
}

function clash(one, other) {
  const { left, right, top, bottom } = common(one.inView, other.inView);
  if (right - left <= SLACK_PX || bottom - top <= SLACK_PX) return [];
  const [a, b] = [one.node, other.node];
  const floats = (node) =>
    lineage(node).some((each) => getComputedStyle(each).position === "sticky");
  const share = (selector) => a.closest(selector) && a.closest(selector) === b.closest(selector);
  const areBadgeAndArrow = [a, b].every((node) => node.matches(".caption, .way.under"));
  // The editor's text area lies over its coloured copy.
  const areOneField = share("label") || share(".paper");
  const isMeant = (share(".toy") && !areBadgeAndArrow) || areOneField || floats(a) || floats(b);
  if (isMeant || a.contains(b) || b.contains(a)) return [];
  return [`${name(one)} overlaps ${name(other)}`];
}

function missedTap(part) {
  const { node } = part;
  const scrollers = [document.documentElement, ...lineage(node)];
  const before = scrollers.map(({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]);
  node.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
  const { left, top, width, height } = node.getClientRects()[0];
  const hit = document.elementFromPoint(left + width / 2, top + height / 2);
  for (const [index, each] of scrollers.entries()) each.scrollTo(...before[index]);
  const isTaken = node.contains(hit) || hit?.closest("label")?.control === node;
  return isTaken ? [] : [`a tap on ${name(part)} lands on ${hit && name({ node: hit })}`];
}

function name({ node, text }) {
  if (text) return `"${text.slice(0, 30)}"`;
  const words = node.getAttribute("aria-label") ?? node.textContent.trim();
  return `<${node.localName} ${node.id || node.getAttribute("class") || ""}> ${words.slice(0, 20)}`;
}
