// The fragment: which activity and step are shown, and their settings. This works before Python starts.
import { openLab } from "../lab/runner.js";
import { tellPython } from "../runtime/python.js";
import { find, isEmbedded, isPresenting, root, sectionOf, stepsOf } from "./dom.js";
import { fragmentOf, hasNoModel, openingOf, parse, withoutFlags } from "./links.js";
import { notify } from "./notices.js";
import { settings, text } from "./settings.js";
import { showFlags, showPlaceWithItsScreen } from "./show_place.js";
import { guessSavedStep } from "./storage.js";

/** Only this module changes it. */
export const place = {
  activity: null,
  step: null,
  settings: new URLSearchParams(),
  /** Whether it shows the learner's saved model, whatever the address said. Otherwise it shows a link's. */
  isOwn: false,
  /** Who chose the step: the "link", the "learner", or a "guess" at the saved one. */
  chooser: "link",
  /** Whether this step depends on the settings. */
  isModelled: false,
  /** Whether the settings differ from those that the activity opens with. */
  isChanged: false,
};
/** What this entry of the browser's history must still know after a reload. */
const trail = { isOwn: false, snippet: null, wayBack: null };
/** Until Python has a new link, any settings that it sends belong to the one before. */
let isNewLinkWaiting = false;
/** The address changes a moment before `hashchange` tells of it. */
let knownHash;

/** An address that was opened, reloaded or gone back to. None of these changes what is saved. */
export function openAddress(fragment) {
  const { activity, settings: query } = parse(fragment);
  const isSnippet = !history.state && query.get("embed") === "1";
  Object.assign(trail, history.state ?? { isOwn: isSnippet || hasNoModel(query), snippet: isSnippet ? fragment : null });
  const { isOwn } = trail;
  knownHash = location.hash;
  isNewLinkWaiting = true;
  openPlace({ activity, settings: query, isOwn, chooser: isSnippet || (isOwn && !query.has("step")) ? "guess" : "link" });
}

function openPlace({ activity, settings: query, isOwn, chooser }) {
  notify("link", "");
  if (!sectionOf(activity)) {
    notify("link", text.unknown_activity);
    activity = "home";
  }
  if (settings.packaged === "scorm") query.delete("present");
  const section = sectionOf(activity);
  const steps = stepsOf(section);
  if (query.has("step") && !steps.includes(query.get("step"))) {
    notify("link", text.unknown_step);
    query.delete("step");
  }
  const mayResume = chooser === "guess" && !query.has("present");
  const saved = mayResume ? guessSavedStep(activity, query.get("id") ?? "", openingOf(activity, trail.snippet)) : undefined;
  const linked = String(withoutFlags(query)) ? find(".step.linked", section)?.dataset.step : undefined;
  const step = steps.find((name) => name === saved) ?? query.get("step") ?? linked ?? steps[0] ?? null;
  if (root.dataset.state !== "failed" || "started" in root.dataset) root.dataset.state = "loading";
  Object.assign(place, { activity, step, settings: query, isOwn, chooser });
  showFlags(query);
  showPlaceWithItsScreen(place);
  showWayBack();
  tellPython(openingMessage, "open");
  if (activity === "lab") openLab();
}

function openingMessage() {
  isNewLinkWaiting = false;
  const { activity, step, isOwn: own, chooser } = place;
  return { kind: "open", link: fragmentOf(activity, place.settings), step, opening: openingOf(activity, trail.snippet), own, chooser };
}

/** Only a change of activity adds to the browser's history. An embed adds nothing to its host's. */
function writeAddress(activity, query) {
  try {
    const isNew = activity !== place.activity && !isEmbedded();
    history[isNew ? "pushState" : "replaceState"](trail, "", fragmentOf(activity, query));
    knownHash = location.hash;
  } catch {
    // Safari refuses more than ten changes a second. The next one catches up.
  }
}

/** A link that gives no more than a step shows the learner's own model and evidence. */
export function follow(fragment) {
  const { activity, settings: given } = parse(fragment);
  if (!sectionOf(activity)) return notify("link", text.left_out);
  offerReturn(activity);
  const query = new URLSearchParams([...place.settings].filter(([name]) => settings.flags.includes(name)));
  for (const [name, value] of given) query.set(name, value);
  const isOwn = (trail.isOwn = hasNoModel(given));
  isNewLinkWaiting = true;
  writeAddress(activity, query);
  openPlace({ activity, settings: query, isOwn, chooser: given.has("step") ? "learner" : isOwn ? "guess" : "link" });
}

/** An embed has no navigation, so a link that leaves its activity needs a way back. */
function offerReturn(destination) {
  const link = find("#return");
  if (link.hidden) link.href = fragmentOf(place.activity, place.isOwn ? "" : withoutFlags(place.settings));
  link.hidden = parse(link.hash).activity === destination;
}

export function goToStep(step) {
  if (step === undefined) return;
  place.settings.set("step", step);
  writeAddress(place.activity, place.settings);
  openPlace({ ...place, chooser: "learner" });
}

export function stepBy(distance) {
  const steps = stepsOf(sectionOf(place.activity));
  goToStep(steps[steps.indexOf(place.step) + distance]);
}

export function setPresenting(on) {
  if (on) place.settings.set("present", "1");
  else place.settings.delete("present");
  writeAddress(place.activity, place.settings);
  // What is on the screen stays, though a presenter has no saved place.
  openPlace({ ...place, isOwn: false, chooser: "link" });
  find("main").focus();
}

export function setTheme(theme) {
  place.settings.set("theme", theme);
  root.dataset.theme = theme;
}

/** Returns whether Python's settings were for this place, and so are now in the address. */
export function adoptSettings({ activity, settings: model, step, own, kept, modelled, differs }) {
  if (activity !== place.activity || isNewLinkWaiting || location.hash !== knownHash) return false;
  const query = place.settings;
  const steps = stepsOf(sectionOf(activity));
  for (const name of withoutFlags(query).keys()) if (name !== "step" && !(name in model)) query.delete(name);
  for (const [name, value] of Object.entries(model)) query.set(name, value);
  if (place.chooser === "guess") place.step = step;
  // A link with settings and no step would open the linked one.
  if (steps.length > 1 && (String(withoutFlags(query)) || place.step !== steps[0])) query.set("step", place.step);
  Object.assign(place, { isOwn: own, isModelled: modelled, isChanged: differs });
  // Where nothing is saved, the address is all that a reload has to go by.
  trail.isOwn = own && kept;
  const isWritten = location.hash === fragmentOf(activity, query) && JSON.stringify(history.state) === JSON.stringify(trail);
  if (!isWritten) writeAddress(activity, query);
  return true;
}

/** The way back to an assignment stays on every other screen, since the navigation may not lead there. */
export function keepWayBack({ link }) {
  trail.wayBack = link;
  showWayBack();
}

function showWayBack() {
  const link = trail.wayBack && !isEmbedded() && !isPresenting() && { href: trail.wayBack, label: text.to_assignment };
  notify("assignment", link ? text.way_back : "", { calm: true, link });
}
