// The lab's own Python. Its frame has no origin, and a policy that allows no request, so a learner's code reaches
// nothing but this module. Whatever it sends is only ever passed on as text.
import { notify } from "../page/notices.js";
import { settings, text } from "../page/settings.js";
import { unpack } from "../runtime/payload.js";
import { pythonIsUp, runScript, supply, tellPython } from "../runtime/python.js";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";
const { limits } = settings.lab;
let frame = null;
let lab = null;
let editor = null;
/** The run that is under way, as Python is told of it. */
let news = null;
let overdue;

/** Without waiting for the lab's screen, which takes a while to make. The page's own Python starts first. */
export async function openLab() {
  await pythonIsUp.promise;
  lab ??= startLab();
  editor ??= unpack("editor")
    .then(runScript)
    .then(() => notify("editor", ""))
    .catch(() => {
      editor = null;
      notify("editor", text.no_editor);
    });
}

export function runInLab({ number, job }) {
  if (news) stopLab();
  lab ??= startLab();
  news = { number, printed: "", games: 0, report: null, ended: null };
  lab.port.postMessage(JSON.stringify(job));
  allowTime();
}

/** Nothing short of ending its worker interrupts a line such as 9**9**9. */
export function stopLab() {
  if (news) restart("stopped");
}

function loadFrame() {
  const element = Object.assign(document.createElement("iframe"), { hidden: true });
  element.setAttribute("sandbox", "allow-scripts");
  element.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${settings.lab.frame}</script>`;
  document.body.append(element);
  return new Promise((resolve) => (element.onload = () => resolve(element)));
}

function startLab() {
  const { port1: port, port2 } = new MessageChannel();
  (frame ??= loadFrame()).then(({ contentWindow }) => contentWindow.postMessage(settings.worker, "*", [port2]));
  port.onmessage = ({ data }) => JSON.parse(data.text).forEach(hear);
  supply(port, { entry: "nextmove.browser.lab", mounts: ["app"], mostBytes: limits.memory, isStoppable: true });
  return { port, isUp: false };
}

function hear({ kind, ...said }) {
  if (kind === "crash") return restart(lab.isUp ? "crashed" : "unstarted");
  lab.isUp ||= kind === "up";
  if (!news) return;
  if (kind === "printed") return tell({ printed: (news.printed + said.text).slice(0, limits.printed + 1) });
  allowTime();
  if (kind === "played") tell({ games: Number(said.games) });
  if (kind === "report") finish({ report: String(said.report) });
}

function allowTime() {
  clearTimeout(overdue);
  overdue = setTimeout(() => restart(lab.isUp ? "overdue" : "unstarted"), 1000 * limits.seconds);
}

function restart(ended) {
  lab.port.close();
  // One that never started would only fail again, and again.
  lab = ended === "unstarted" ? null : startLab();
  if (news) finish({ ended });
}

function finish(ending) {
  clearTimeout(overdue);
  tell(ending);
  news = null;
}

/** Each message holds all there is so far, so only the latest need wait for its turn. */
function tell(changes) {
  tellPython({ kind: "lab", news: { ...Object.assign(news, changes) } }, `lab ${news.number}`);
}
