// present=1: keys, and a presenter's clicker, that step and reveal.
import { tellPython } from "../runtime/python.js";
import { find, findAll, isPresenting, root, sectionOf } from "./dom.js";
import { place, setPresenting, stepBy } from "./route.js";

/** Of the window's height: what may go unseen, being only a margin, and how far one press scrolls. */
const [MARGIN_SHARE, PAGE_SHARE] = [0.04, 0.9];
let isAdvanceDue = false;

export function listenToPresenter() {
  addEventListener("keydown", hearKey);
  new MutationObserver(advanceWhenFree).observe(root, { attributeFilter: ["data-busy"] });
  for (const button of findAll(".present")) button.onclick = () => setPresenting(!isPresenting());
}

/** An empty field has no use for the arrows, and takes the focus whenever a question opens. */
const usesArrows = (control) =>
  control.isContentEditable || control.matches('select, [type="range"], [type="radio"]') || (control.matches("input, textarea") && control.value);

function hearKey(event) {
  if (!isPresenting() || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === "Escape") return setPresenting(false);
  const direction = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[event.key];
  if (!direction || (event.key.startsWith("Arrow") && usesArrows(event.composedPath()[0]))) return;
  event.preventDefault();
  isAdvanceDue = direction > 0 && "started" in root.dataset;
  if (isAdvanceDue) advanceWhenFree();
  else stepBy(direction);
}

/** Sent while Python is busy, a press could be answered for the step just left, and skip one. */
function advanceWhenFree() {
  if (!isAdvanceDue || "busy" in root.dataset) return;
  isAdvanceDue = false;
  tellPython({ kind: "advance" });
}

/** A presenter has no hand free to scroll to what was just revealed. */
export const showRevealed = () =>
  requestAnimationFrame(() => find(".stage", sectionOf(place.activity))?.scrollIntoView({ block: "end" }));

/** With nothing left to reveal, what is still below the fold comes before the next step. */
export function readOn() {
  const parts = findAll(".step, .stage, .after", sectionOf(place.activity));
  const unseen = Math.max(...parts.map((part) => part.getBoundingClientRect().bottom)) - innerHeight;
  const scrolled = scrollY;
  if (unseen > MARGIN_SHARE * innerHeight) scrollBy(0, Math.min(unseen, PAGE_SHARE * innerHeight));
  if (scrollY === scrolled) stepBy(1);
}
