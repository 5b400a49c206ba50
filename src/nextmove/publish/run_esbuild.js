// For Deno: bundles the entries in job.json. The sources are in it too, so no system's paths are involved.
import { pathToFileURL } from "node:url";

const { folder, sources, entries, target } = JSON.parse(Deno.readTextFileSync("job.json"));
const esbuild = await import(pathToFileURL(`${folder}/browser.js`).href);
await esbuild.initialize({ wasmModule: new WebAssembly.Module(Deno.readFileSync(`${folder}/esbuild.wasm`)), worker: false });

function setup({ onResolve, onLoad }) {
  onResolve({ filter: /./ }, ({ path, importer }) => {
    if (!path.startsWith(".")) return { namespace: "js", path, sideEffects: false };
    return { namespace: "js", path: new URL(path, `file:///${importer}`).pathname.slice(1) };
  });
  onLoad({ filter: /./ }, ({ path }) => (path in sources ? { contents: sources[path] } : { errors: [{ text: `There is no ${path}` }] }));
}

const bundles = {};
for (const [name, { contents, ...given }] of Object.entries(entries)) {
  const options = { stdin: { contents }, ...given, target, bundle: true, write: false, plugins: [{ name: "sources", setup }] };
  bundles[name] = (await esbuild.build(options)).outputFiles[0].text;
}
Deno.writeTextFileSync("result.json", JSON.stringify(bundles));
