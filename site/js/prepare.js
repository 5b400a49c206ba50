// While the learner reads, Python makes the screens that come next, one small part at a time.

const READING_MS = 600;
const BETWEEN_PARTS_MS = 15;
const prepared = new Set();
let idleTimer;

/** The likeliest first: this step and the next, how each activity opens, and the rest of this lesson. */
function stepsAhead() {
  const steps = stepsOf(sectionOf(place.activity));
  const here = steps.indexOf(place.step);
  const own = [...steps.slice(here), ...steps.slice(0, here)].map((step) => [place.activity, step]);
  const offered = isEmbedded() ? [] : findAll("header nav a").map((link) => link.hash.slice(1));
  const openings = offered.map((activity) => [activity, stepsOf(sectionOf(activity))[0]]);
  return [...own.slice(0, 2), ...openings, ...own.slice(2)];
}

function prepareAfter(quietMs) {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => {
    if (root.dataset.state !== "ready" || inFlight) return;
    const [activity, step] = stepsAhead().find((entry) => !prepared.has(String(entry))) ?? [];
    if (activity) tellPython({ kind: "prepare", activity, step });
  }, quietMs);
}

// A click or an answer is on its way, and should not find Python at work.
for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => prepareAfter(READING_MS), true);

commands.prepared = ({ activity, step, finished }) => {
  if (finished) prepared.add(String([activity, step]));
  prepareAfter(BETWEEN_PARTS_MS);
};
