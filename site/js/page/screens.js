// Screens: each is one Panel layout in a Bokeh document of its own, drawn once and then patched.
import { hasBacklog, tellPython } from "../runtime/python.js";
import { find, findAll, root, sectionOf } from "./dom.js";
import { place } from "./route.js";
import { showPlace } from "./show_place.js";

const screens = new Map();
let lastLeft;

/** By screen: the work on hidden ones that gave way to the learner. */
export const postponed = new Map();

const unlessInTheWay = (work) => (command) => {
  const { screen } = command;
  const isShown = screens.get(screen)?.element.hidden === false;
  if (!postponed.has(screen) && (isShown || !hasBacklog())) return work(command);
  postponed.set(screen, [...(postponed.get(screen) ?? []), () => work(command)]);
};

export async function catchUp({ screen }) {
  const works = postponed.get(screen) ?? [];
  postponed.delete(screen);
  for (const work of works) await work();
}

export const drawScreen = unlessInTheWay(async ({ screen, activity, step, document: serialised }) => {
  const element = Object.assign(document.createElement("div"), { className: "screen", tabIndex: -1, hidden: true });
  const section = sectionOf(activity);
  element.classList.toggle("wide", Boolean(find(`.step.wide[data-step="${step}"]`, section)));
  find(".stage", section).append(element);
  if (!screens.size) mapBeforeHitTests();
  const model = Bokeh.require("document").Document.from_json(serialised);
  model.on_change((event) => {
    if (!event.sync) return;
    // A plot's size and ranges change too, which Python has no use for. `Styled` tags what it wants to hear of.
    if (event.attr && !event.model.tags.includes("reports")) return;
    const subject = event.attr && `${event.model.id}.${event.attr}`;
    tellPython({ kind: "patch", screen, patch: model.create_json_patch([event]) }, subject);
  });
  const views = await Bokeh.require("embed/standalone").add_document_standalone(model, element);
  screens.set(screen, { element, model, views });
  await Promise.all(views.roots.map((view) => view.ready));
});

export const patchScreen = unlessInTheWay(({ screen, patch }) => {
  const { element, model } = screens.get(screen);
  const hadFocus = element.contains(document.activeElement);
  model.apply_json_patch(patch);
  // Otherwise BokehJS would send the models that it just received back to Python, as if they were new.
  model.create_json_patch([]);
  // Laying out now uses the wait for the next frame, which then has less to do.
  if (!element.hidden) element.getBoundingClientRect();
  if (hadFocus) requestAnimationFrame(() => keepFocusIn(element));
});

export async function showScreen({ activity, step, screen }) {
  await catchUp({ screen });
  const section = sectionOf(activity);
  const shown = screens.get(screen)?.element;
  const left = find(".screen:not([hidden])");
  if (left && left !== shown) {
    // Every style sheet in the page slows every click, so of the screens that were left, only the last stays.
    if (lastLeft !== shown && lastLeft !== left) lastLeft?.remove();
    lastLeft = Object.assign(left, { hidden: true });
  }
  for (const element of findAll(".screen")) if (!section.contains(element)) element.remove();
  if (shown) shown.hidden = false;
  if (shown?.isConnected === false) find(".stage", section).append(shown);
  root.dataset.started = "";
  if (activity !== place.activity || step !== place.step) return;
  showPlace(place);
  find(".stage", section)?.removeAttribute("data-stale");
  if (root.dataset.state === "failed") find("#trouble").hidden = true;
  root.dataset.state = "ready";
}

export async function focusOn({ screen, model }) {
  if (postponed.has(screen)) return;
  const { element, views } = screens.get(screen);
  await Promise.all(views.roots.map((view) => view.ready));
  // The learner may have moved on to something outside this screen meanwhile.
  if (!element.contains(document.activeElement) && document.activeElement !== document.body) return;
  const { el, shadow_el } = views.find_one_by_id(model);
  const controls = findAll('input, textarea, select, button:not([tabindex="-1"])', shadow_el);
  const control = controls.find((candidate) => candidate.checked) ?? controls[0];
  if (!control) el.tabIndex = -1;
  (control ?? el).focus();
}

export async function scrollToShow({ screen, model }) {
  if (postponed.has(screen)) return;
  const { views } = screens.get(screen);
  await Promise.all(views.roots.map((view) => view.ready));
  views.find_one_by_id(model)?.el.scrollIntoView({ block: "nearest" });
}

/** When an update hides or replaces the focused control, focus stays in the screen. */
function keepFocusIn(element) {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  const isVisible = focused?.checkVisibility?.() ?? focused?.getClientRects().length;
  if (focused === document.body || !isVisible) element.focus({ preventScroll: true });
}

/** BokehJS finds a hit in a plot's new data, but places its tooltip by pixels that only the next paint works out. */
function mapBeforeHitTests() {
  const { prototype } = Bokeh.require("models/renderers/glyph_renderer").GlyphRendererView;
  const { hit_test } = prototype;
  prototype.hit_test = function (geometry) {
    this.map_data();
    return hit_test.call(this, geometry);
  };
}
