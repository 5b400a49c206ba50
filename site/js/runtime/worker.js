// The worker: starts Pyodide from the parts that the page sends, then passes messages to and from Python.
import { promised } from "./promised.js";

const PAGE_BYTES = 65_536;
const parts = {};
const part = (name) => (parts[name] ??= promised());
const tell = (kind, more) => post(JSON.stringify([{ kind, ...more }]));
const crash = (error) => tell("crash", { details: String(error) });

export function main() {
  const python = start();
  globalThis.onmessage = ({ data }) => {
    if (data.part) part(data.part).resolve(data.content);
    else python.then((receive) => receive(data)).catch(crash);
  };
  python.catch(crash);
}

async function start() {
  // Pyodide fetches these two. Nothing else in the worker may reach the network.
  const served = { "pyodide.asm.wasm": "wasm", "python_stdlib.zip": "stdlib" };
  globalThis.fetch = async (url) => {
    const name = served[String(url).split("/").pop()];
    if (!name) throw new Error(`The worker makes no requests: ${url}`);
    return new Response(await part(name).promise, { headers: { "Content-Type": "application/wasm" } });
  };
  // When the wasm cannot start, Pyodide only warns, and then waits for ever.
  const warn = console.warn;
  console.warn = (cause) => (cause instanceof Error ? crash(cause) : warn(cause));
  const { isIOS, info, entry, mounts, mostBytes, isStoppable } = await part("setup").promise;
  if (isIOS) refuseWasmGC();
  if (mostBytes) limitMemory(mostBytes);

  const [{ loadPyodide }, engine] = await Promise.all([importPart("loader"), importPart("engine")]);
  tell("stage");
  let sitePackages;
  const pyodide = await loadPyodide({
    indexURL: "https://payload.invalid/",
    createPyodideModule: engine.default,
    lockFileContents: { info, packages: {} },
    fsInit: (_, folders) => (sitePackages = folders.sitePackages),
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
  console.warn = warn;
  // WebKit ends a worker only while it runs JavaScript. Given this, Python calls some from every loop.
  if (isStoppable) pyodide.setInterruptBuffer(new Int32Array(1));
  tell("stage");
  for (const name of mounts) mount(pyodide.FS, sitePackages, await part(name).promise);
  tell("stage");
  const receive = pyodide.pyimport(entry).start(post);
  tell("stage");
  tell("up");
  for (const name in parts) delete parts[name];
  return receive;
}

/**
 * iOS 18 accepts WebAssembly's garbage collection, and then crashes (WebKit bug 293113). Pyodide uses it in two tiny
 * modules, known here by what they export, and has JavaScript to fall back on if they do not compile.
 */
function refuseWasmGC() {
  const vetted = (bytes) => {
    const isRefused = bytes.byteLength < 4096 && /trampoline_call|JsvError_Check/.test(new TextDecoder().decode(bytes));
    if (isRefused) throw new WebAssembly.CompileError("Garbage collection is unsafe on iOS.");
    return bytes;
  };
  const { compile, Module } = WebAssembly;
  // deno-lint-ignore require-await -- A refusal must be a rejected promise.
  WebAssembly.compile = async (bytes) => compile(vetted(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(vetted(bytes)) });
}

/** Past this, Python raises MemoryError. Left alone, it would take gigabytes, and a phone would close the tab. */
function limitMemory(mostBytes) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > mostBytes) throw new RangeError("The memory is limited.");
    return grow.call(this, pages);
  };
}

function post(text, ...contents) {
  const files = contents.map((content) => content.toJs().buffer);
  postMessage({ text, files }, files);
}

async function importPart(name) {
  // WebKit refuses blob: modules in a worker that came from a data: address.
  // Without a name of its own, every line of a stack trace would hold the whole address.
  const source = `${new TextDecoder().decode(await part(name).promise)}\n//# sourceURL=pyodide-${name}.js`;
  return import(`data:text/javascript,${source.replace(/[%#?\n\r\t]/g, encodeURIComponent)}`);
}

/** The buffer is a line that lists names and sizes, and then the contents. */
function mount(FS, under, buffer) {
  const bytes = new Uint8Array(buffer);
  const folders = new Set();
  let at = bytes.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    const path = `${under}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, bytes.subarray(at, (at += size)), { canOwn: true });
  }
}
