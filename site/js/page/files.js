// Downloads, the makings of a package, and printing.
import { asBase64 } from "../runtime/base64.js";
import { pieces, request } from "../runtime/payload.js";
import { tellPython } from "../runtime/python.js";
import { find, root } from "./dom.js";

/** Taken before `main` changes anything, so that #teach can put the page into a package. */
const pristinePage = `<!doctype html>\n${root.outerHTML}`;

export function download({ name, type, files }) {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(new Blob([files.shift()], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function sendWorkshop() {
  try {
    await Promise.all(pieces.map(request));
  } catch {
    return tellPython({ kind: "workshop", page: null });
  }
  // All the pieces in one message would stall the page.
  for (const { path, part, piece, blob } of pieces) {
    tellPython({ kind: "piece", path, piece: [part, piece, await asBase64(blob)] });
  }
  tellPython({ kind: "workshop", page: pristinePage });
}

export function printPage({ html }) {
  find("#printer")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { id: "printer", srcdoc: html, inert: true });
  frame.onload = () => frame.contentWindow.print();
  document.body.append(frame);
}
