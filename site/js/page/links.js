// Reading and writing a fragment, such as #worlds?step=weight.
import { course, settings } from "./settings.js";

export const withoutFlags = (query) => new URLSearchParams([...query].filter(([name]) => !settings.flags.includes(name)));
export const hasNoModel = (query) => [...withoutFlags(query).keys()].every((name) => name === "step");

export function parse(fragment) {
  const [activity, ...query] = fragment.replace(/^#/, "").split("?");
  return forwarded(activity.toLowerCase() || "home", new URLSearchParams(query.join("?")));
}

/** Some steps have become an activity of their own: see activities/moved.py. */
function forwarded(activity, query) {
  const { from, to, steps } = settings.moved;
  const hasMoved = query.has("step") ? steps.includes(query.get("step")) : !hasNoModel(query);
  return { activity: activity === from && hasMoved ? to : activity, settings: query };
}

export function fragmentOf(activity, query) {
  const written = String(query).replace(/%2F|%2C|%3A/g, decodeURIComponent);
  return `#${activity}${written && "?"}${written}`;
}

/** What an activity starts with here: an embed's snippet, or else the course's model. */
export function openingOf(activity, snippet) {
  const given = snippet && parse(snippet);
  const query = withoutFlags(given?.activity === activity ? given.settings : []);
  if (hasNoModel(query)) for (const [name, value] of Object.entries(course.models[activity] ?? {})) query.set(name, value);
  if (given) query.set("embed", "1");
  return String(query);
}
