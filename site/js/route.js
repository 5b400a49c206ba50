// The fragment: which activity and step are shown, and their settings. This works before Python starts.

const FLAGS = settings.flags;
const PLACES = "nextmove-places";
const place = { activity: null, step: null, settings: new URLSearchParams() };
/** Where the learner left each lesson. Embeds and course systems keep their own, so they share none of this. */
const places = {};
/** Until Python has a link from the address bar, any settings that it sends belong to the one before. */
let isNewLinkWaiting = false;
const savedPlaces = () => withStorage((storage) => JSON.parse(storage.getItem(PLACES))) ?? {};
const sharesPlaces = () => !isEmbedded() && settings.packaged !== "scorm";

const sectionOf = (activity) => findAll("[data-activity]").find((section) => section.dataset.activity === activity);
const stepsOf = (section) => findAll(".step", section).map((step) => step.dataset.step);
const withoutFlags = (query) => new URLSearchParams([...query].filter(([name]) => !FLAGS.includes(name)));
const hasNoModel = (query) => [...withoutFlags(query).keys()].every((name) => name === "step");

function parse(fragment) {
  const [activity, ...query] = fragment.replace(/^#/, "").split("?");
  return { activity: activity.toLowerCase() || "home", settings: new URLSearchParams(query.join("?")) };
}

function fragmentOf(activity, query) {
  const written = String(query).replace(/%2F|%2C|%3A/g, decodeURIComponent);
  return `#${activity}${written && "?"}${written}`;
}

function openPlace({ activity, settings: query }) {
  notify("link", "");
  if (!sectionOf(activity)) {
    notify("link", text.unknown_activity);
    activity = "home";
  }
  const section = sectionOf(activity);
  const steps = stepsOf(section);
  if (query.has("step") && !steps.includes(query.get("step"))) {
    notify("link", text.unknown_step);
    query.delete("step");
  }
  const linked = withoutFlags(query).size ? find(".step.linked", section)?.dataset.step : undefined;
  const step = query.get("step") ?? linked ?? steps[0] ?? null;
  if (hasNoModel(query)) {
    for (const [name, value] of Object.entries(course.models[activity] ?? {})) query.set(name, value);
  }
  // Once settings are added, a link without its step would open the linked one.
  if (steps.length > 1 && withoutFlags(query).size) query.set("step", step);
  if (root.dataset.state !== "failed" || "started" in root.dataset) root.dataset.state = "loading";
  Object.assign(place, { activity, step, settings: query });
  showFlags();
  showPlaceWithItsScreen();
  rememberPlace();
  tellPython(openingMessage, "open");
}

function openingMessage() {
  isNewLinkWaiting = false;
  return { kind: "open", link: fragmentOf(place.activity, place.settings), step: place.step };
}

function rememberPlace() {
  bookmark();
  if (!("remember" in sectionOf(place.activity).dataset)) return;
  places[place.activity] = String(withoutFlags(place.settings));
  if (!sharesPlaces() || isPresenting()) return;
  const all = { ...savedPlaces(), [place.activity]: places[place.activity] };
  withStorage((storage) => storage.setItem(PLACES, JSON.stringify(all)));
}

/** Only a change of activity adds to the browser's history. An embed adds nothing to its host's. */
function writeAddress(activity, query) {
  try {
    const isNew = activity !== place.activity && !isEmbedded();
    history[isNew ? "pushState" : "replaceState"](null, "", fragmentOf(activity, query));
  } catch {
    // Safari refuses more than ten changes a second. The next one catches up.
  }
}

/** A link that gives no more than a step keeps the model and evidence that the lesson had. */
function follow(fragment) {
  const { activity, settings: given } = parse(fragment);
  if (!sectionOf(activity)) return notify("link", text.left_out);
  if (sharesPlaces()) places[activity] ??= savedPlaces()[activity];
  const query = new URLSearchParams(hasNoModel(given) ? String(places[activity] ?? "") : "");
  offerReturn(activity);
  for (const [name, value] of place.settings) if (FLAGS.includes(name)) query.set(name, value);
  for (const [name, value] of given) query.set(name, value);
  writeAddress(activity, query);
  openPlace({ activity, settings: query });
}

function goToStep(step) {
  if (step === undefined) return;
  place.settings.set("step", step);
  writeAddress(place.activity, place.settings);
  openPlace(place);
}

function stepBy(distance) {
  const steps = stepsOf(sectionOf(place.activity));
  goToStep(steps[steps.indexOf(place.step) + distance]);
}

commands.follow = ({ link }) => follow(link);
commands.step = ({ by }) => stepBy(by);
commands.settings = ({ activity, changes }) => {
  const here = activity === place.activity;
  if (here && isNewLinkWaiting) return;
  const query = here ? place.settings : new URLSearchParams(String(places[activity] ?? ""));
  for (const [name, value] of Object.entries(changes)) value ? query.set(name, value) : query.delete(name);
  if (!here) return void (places[activity] !== undefined && (places[activity] = String(query)));
  if (stepsOf(sectionOf(activity)).length > 1) query.set("step", place.step);
  writeAddress(activity, query);
  rememberPlace();
};
commands.defaults = ({ activity }) => {
  const changes = Object.fromEntries([...withoutFlags(place.settings).keys()].map((name) => [name, null]));
  if (activity === place.activity) commands.settings({ activity, changes });
};
commands.steps = ({ activity, done, complete }) => {
  if (!isPresenting()) commands.completed({ activity, result: complete ? {} : null });
  const section = sectionOf(activity);
  for (const link of findAll(".steps a", section)) link.toggleAttribute("data-done", done.includes(link.dataset.to));
  for (const part of [section, find(`.lessons [href="#${activity}"]`)]) part.toggleAttribute("data-complete", complete);
};

addEventListener("hashchange", () => {
  isNewLinkWaiting = true;
  openPlace(parse(location.hash || usualOpening()));
});

// While capturing, so that this comes before Panel's own handling of links inside a pane.
addEventListener(
  "click",
  (event) => {
    const control = event.composedPath().find((node) => node.matches?.('a[href^="#"], [data-say]'));
    if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (control.dataset.say) sayToActivity(control);
    else if (control.dataset.to) goToStep(control.dataset.to);
    else if (control.hash === "#main") find("main").focus();
    else follow(control.hash);
  },
  true,
);

/** A button in a lesson's own text. Pressed before Python has started, it is kept, and the page says so. */
function sayToActivity(button) {
  tellPython({ kind: "say", activity: place.activity, word: button.dataset.say });
  if ("started" in root.dataset) return;
  const waiting = find(".waiting", sectionOf(place.activity));
  waiting.dataset.kept = [waiting.dataset.kept, button.dataset.say].filter(Boolean).join(", ");
  waiting.textContent = `${text.kept} ${waiting.dataset.kept}.`;
  announce(waiting.textContent);
}
