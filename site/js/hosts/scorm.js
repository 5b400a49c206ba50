// SCORM 1.2: joining a course system, and leaving it. Python works out what to tell it; delivery.js tells it.
import { find } from "../page/dom.js";
import { fragmentOf, withoutFlags } from "../page/links.js";
import { notify } from "../page/notices.js";
import { place } from "../page/route.js";
import { course, settings, text } from "../page/settings.js";
import { deliverOnLeaving, latestReport, send, startDelivering } from "./delivery.js";
import { leaveSession, lmsValue, MAX_LOCATION, openSession, player, STATE } from "./scorm_api.js";

/** The page is being loaded again, into the same session. */
let isRetrying = false;

/** Returns what the course system holds, or nothing outside one. */
export function joinCourseSystem() {
  if (settings.packaged !== "scorm") return undefined;
  if (!openSession()) return notify("scorm", text.no_course_system);
  find("#retry").addEventListener("click", () => (isRetrying = true));
  // Some systems save all that they hold at the finish, which from a stale tab would undo later work.
  addEventListener("pagehide", () => player && leaveSession({ finish: deliverOnLeaving() && !isRetrying }));
  // Brought back by the browser's Back button, the page would look connected and report nothing.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  const handover = { package: location.pathname, suspend_data: lmsValue(STATE) };
  for (const name of ["student_id", "lesson_location", "lesson_status", "lesson_mode", "credit"]) {
    handover[name] = lmsValue(`cmi.core.${name}`);
  }
  // A preview starts clean, though it is shown the real attempt's bookmark.
  if (handover.lesson_mode === "browse") handover.lesson_location = "";
  startDelivering(handover.suspend_data);
  // Left alone, "not attempted" is recorded as "completed".
  const begun = handover.lesson_mode === "browse" ? "browsed" : "incomplete";
  if (["", "not attempted", "browsed"].includes(handover.lesson_status)) send({ "cmi.core.lesson_status": begun });
  send({ "cmi.core.exit": "suspend" });
  return handover;
}

/** Only beside Python's reports, which a preview has none of. A location with no state marks release 0.1.0. */
export function bookmark() {
  if (!player || !latestReport) return;
  const whole = fragmentOf(place.activity, withoutFlags(place.settings));
  const brief = fragmentOf(place.activity, course.with_places.includes(place.activity) ? `step=${place.step}` : "");
  const location = place.isChanged && whole.length <= MAX_LOCATION ? whole : brief;
  if (location !== lmsValue("cmi.core.lesson_location")) send({ "cmi.core.lesson_location": location }, 1000);
}
