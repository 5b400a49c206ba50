// The link to Python. Messages go one at a time and in order, and wait here while Python starts.
import { root } from "../page/dom.js";
import { fail, showException } from "../page/notices.js";
import { isTeachPreview, settings, text } from "../page/settings.js";
import { firstPieces, requestPayload, showStagePassed, unpack } from "./payload.js";
import { newWorker } from "./new_worker.js";
import { promised } from "./promised.js";

const outbox = [];
let worker;
export let inFlight = true;
let obeying = Promise.resolve();
export const pythonIsUp = promised();
/** By the `kind` of the worker's message. These are about the link itself, and startPython is given the rest. */
const commands = {
  stage: showStagePassed,
  up: pythonIsUp.resolve,
  crash: ({ details }) => fail(text.failed, details),
  done() {
    inFlight = false;
    sendNext();
  },
};

export const hasBacklog = () => outbox.length > 0;

/**
 * `message` may be a function, called when its turn comes. A message replaces the one just
 * before it if both name the same `subject`, so that a dragged slider never builds a backlog.
 */
export function tellPython(message, subject) {
  if (subject && outbox.at(-1)?.subject === subject) outbox.pop();
  outbox.push({ message, subject });
  sendNext();
}

function sendNext() {
  if (!inFlight && outbox.length) {
    const { message } = outbox.shift();
    inFlight = true;
    worker.postMessage(JSON.stringify(typeof message === "function" ? message() : message));
  }
  root.toggleAttribute("data-busy", inFlight);
}

export async function startPython({ pageCommands, greeting, onReply }) {
  Object.assign(commands, pageCommands);
  worker = newWorker(settings.worker);
  worker.onerror = (event) => fail(text.failed, event.message);
  worker.onmessage = ({ data }) => {
    onReply();
    for (const command of JSON.parse(data.text)) obey({ ...command, files: data.files });
  };
  requestPayload();
  const unpacked = async () => {
    await supply(worker, { entry: "nextmove.browser.start", mounts: ["packages", "app"] });
    // In an embed's preview these stall the page around it, and for longer while they compete with Python.
    if (isTeachPreview) await pythonIsUp.promise;
    await runScripts(await unpack("scripts"));
  };
  // A missing piece is reported at once, whichever part is being unpacked.
  await Promise.all([unpacked(), ...firstPieces.map((piece) => piece.promise)]);
  worker.postMessage(JSON.stringify({ kind: "greet", ...greeting() }));
}

/** Sends a worker what it needs to start Python: see worker.js. */
export async function supply(port, setup) {
  // An iPad calls itself a Mac. Only its touch points tell, and a worker cannot see those.
  const isIOS = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
  port.postMessage({ part: "setup", content: { isIOS, info: settings.pyodide, ...setup } });
  for (const part of ["loader", "engine", "wasm", "stdlib", ...setup.mounts]) {
    const content = await unpack(part);
    port.postMessage({ part, content }, [content]);
  }
}

export function obey(command) {
  obeying = obeying
    .then(() => commands[command.kind](command))
    .catch((error) => showException({ details: error.stack ?? String(error) }));
}

/** BokehJS and Panel's scripts, which a zero byte separates. Each is a task of its own, to stall the page less. */
async function runScripts(bytes) {
  // Panel would fetch a polyfill for import maps, which no component here uses.
  globalThis.importShim = Object.assign((url) => import(url), { addImportMap() {} });
  for (const source of new TextDecoder().decode(bytes).split("\0")) await runScript(source);
}

export function runScript(source) {
  const script = document.createElement("script");
  // Chromium then compiles it all in the background, rather than during the clicks that first need it.
  const hint = "//# allFunctionsCalledOnLoad\n";
  script.src = URL.createObjectURL(new Blob([hint, source], { type: "text/javascript;charset=utf-8" }));
  document.head.append(script);
  return new Promise((resolve, reject) => {
    script.onload = () => resolve(URL.revokeObjectURL(script.src));
    script.onerror = () => reject(new Error(text.blocked_script));
  });
}
