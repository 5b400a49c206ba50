// Shows the lesson at once, and starts Python while the learner reads.
import { joinHostPage } from "../hosts/embedded.js";
import { keepForOffline } from "../hosts/offline.js";
import { joinCourseSystem } from "../hosts/scorm.js";
import { receivePiece, retry } from "../runtime/payload.js";
import { startPython, tellPython } from "../runtime/python.js";
import { hearClick } from "./clicks.js";
import { pageCommands } from "./commands.js";
import { fitToCourse, outline, usualOpening } from "./course.js";
import { find, findAll, root, whenStarted } from "./dom.js";
import { openingOf } from "./links.js";
import { fail } from "./notices.js";
import { giveWayToInput, prepareWhenQuiet } from "./prepare.js";
import { listenToPresenter } from "./present.js";
import { openAddress } from "./route.js";
import { course, settings, text } from "./settings.js";
import { shareLink } from "./share.js";
import { hearOtherTab, savedEntries, site } from "./storage.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : prefersDark.matches);
const tellTheme = () => tellPython(() => ({ kind: "theme", dark: isDark() }), "theme");

export function main() {
  globalThis.nextmovePiece = receivePiece;
  fitToCourse();
  listen();
  const handover = joinCourseSystem();
  openAddress(location.hash || handover?.lesson_location || usualOpening());
  prefersDark.onchange = tellTheme;
  new MutationObserver(tellTheme).observe(root, { attributeFilter: ["data-theme"] });
  // The single file's own pieces come after this script.
  addEventListener("DOMContentLoaded", () => {
    const started = startPython({ pageCommands, greeting: () => greeting(handover), onReply: prepareWhenQuiet });
    started.catch((error) => fail(error.advice ?? text.failed, error.message));
  });
}

function listen() {
  addEventListener("storage", hearOtherTab);
  addEventListener("hashchange", () => openAddress(location.hash || usualOpening()));
  // While capturing, so that this comes before Panel's own handling of links inside a pane.
  addEventListener("click", hearClick, true);
  for (const button of findAll(".copy-link")) button.onclick = () => shareLink(button);
  find("#retry").onclick = retry;
  giveWayToInput();
  listenToPresenter();
  joinHostPage();
  // Not before, so that filling the cache never competes with the first visit.
  whenStarted(keepForOffline);
}

const greeting = (handover) => ({
  saved: savedEntries() ?? null,
  dark: isDark(),
  address: location.href.split("#")[0],
  course: { ...course, outline: outline() },
  packaged: Boolean(settings.packaged),
  site,
  openings: Object.fromEntries(course.with_places.map((lesson) => [lesson, openingOf(lesson, null)])),
  handover: handover ?? null,
});
