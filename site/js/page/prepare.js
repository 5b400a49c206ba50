// While the learner reads, Python makes the screens that come next, one small part at a time.
import { inFlight, obey, tellPython } from "../runtime/python.js";
import { findAll, isEmbedded, root, sectionOf, stepsOf } from "./dom.js";
import { place } from "./route.js";
import { postponed } from "./screens.js";

/** A part holds up any click that meets it, so none is begun until the learner has paused. */
const QUIET_MS = 200;
const NEAR_STEPS = 4;
const BETWEEN_PARTS_MS = 5;
const prepared = new Set();
let idleTimer;
let quietSince = 0;

/** Each is an activity, a step, and whether to make what it shows only on demand too. The likeliest come first. */
function stepsAhead() {
  const steps = stepsOf(sectionOf(place.activity));
  const here = steps.indexOf(place.step);
  const own = [...steps.slice(here), ...steps.slice(0, here)].map((step) => [place.activity, step, true]);
  const offered = isEmbedded() ? [] : findAll("header nav a").map((link) => link.hash.slice(1));
  const openings = offered.map((activity) => [activity, stepsOf(sectionOf(activity))[0], false]);
  return [...own.slice(0, NEAR_STEPS), ...openings, ...own.slice(NEAR_STEPS)];
}

function prepareAfter(waitMs) {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(prepareAPart, waitMs);
}

function prepareAPart() {
  if (root.dataset.state !== "ready" || inFlight) return;
  for (const screen of postponed.keys()) obey({ kind: "catch_up", screen });
  const wanted = stepsAhead().find((step) => !prepared.has(String(step)));
  if (!wanted) return;
  const tooEarlyMs = quietSince + QUIET_MS - performance.now();
  if (tooEarlyMs > 0) prepareAfter(tooEarlyMs);
  else tellPython({ kind: "prepare", wanted });
}

export const prepareWhenQuiet = () => prepareAfter(QUIET_MS);

/** A click or an answer is on its way, and should not find Python at work. */
export function giveWayToInput() {
  for (const type of ["pointerdown", "keydown", "hashchange"]) {
    addEventListener(type, () => (quietSince = performance.now()), true);
  }
}

export function notePrepared({ wanted, finished }) {
  if (finished) prepared.add(String(wanted));
  prepareAfter(BETWEEN_PARTS_MS);
}
