// While the learner reads, Python makes the screens that come next, one small part at a time.

const READING_MS = 600;
/** A part holds up any click that meets it, so what is less likely to be wanted waits for a longer silence. */
const LONG_READING_MS = 2500;
const BETWEEN_PARTS_MS = 15;
const prepared = new Set();
let idleTimer;
let quietSince = 0;

/** Each is an activity, a step, and whether its plots and folds are wanted too. The likeliest come first. */
function stepsAhead() {
  const steps = stepsOf(sectionOf(place.activity));
  const here = steps.indexOf(place.step);
  const own = [...steps.slice(here), ...steps.slice(0, here)].map((step) => [place.activity, step, true]);
  const offered = isEmbedded() ? [] : findAll("header nav a").map((link) => link.hash.slice(1));
  const openings = offered.map((activity) => [activity, stepsOf(sectionOf(activity))[0], false]);
  return { soon: [...own.slice(0, 2), ...openings], later: own.slice(2) };
}

function prepareAfter(waitMs) {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(prepareAPart, waitMs);
}

function prepareAPart() {
  if (root.dataset.state !== "ready" || inFlight) return;
  const { soon, later } = stepsAhead();
  const wanted = [...soon, ...later].find((entry) => !prepared.has(String(entry)));
  const tooEarlyMs = later.includes(wanted) ? quietSince + LONG_READING_MS - performance.now() : 0;
  if (tooEarlyMs > 0) prepareAfter(tooEarlyMs);
  else if (wanted) tellPython({ kind: "prepare", wanted });
}

// A click or an answer is on its way, and should not find Python at work.
for (const type of ["pointerdown", "keydown", "hashchange"]) {
  const restart = () => {
    quietSince = performance.now();
    prepareAfter(READING_MS);
  };
  addEventListener(type, restart, true);
}

commands.prepared = ({ wanted, finished }) => {
  if (finished) prepared.add(String(wanted));
  prepareAfter(BETWEEN_PARTS_MS);
};
