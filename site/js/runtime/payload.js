// Loads the payload: gzipped parts, each in base64 pieces that ordinary scripts hand to nextmovePiece.
import { filled } from "../page/blanks.js";
import { find, root } from "../page/dom.js";
import { fail } from "../page/notices.js";
import { settings, text } from "../page/settings.js";
import { fromBase64 } from "./base64.js";
import { promised } from "./promised.js";

const PATIENCE_MS = 45_000;
const SLICE_BYTES = 500_000;
export const pieces = settings.payload.map((entry) => ({ ...entry, ...promised() }));
/** Python starts without the lab's editor. */
export const firstPieces = pieces.filter((piece) => piece.part !== "editor");
const total = firstPieces.reduce((sum, piece) => sum + piece.size, 0);
const broken = [];
let patience;

/** A piece that is missing, or a part that does not unpack. Where nothing is downloaded, the copy is at fault. */
class PayloadError extends Error {
  advice = settings.packaged === "file" || location.protocol === "file:" ? text.damaged : text.not_downloaded;
}

export function receivePiece(part, number, base64) {
  const piece = pieces.find((entry) => entry.part === part && entry.piece === number);
  // As bytes it is a quarter smaller, and the browser may keep a blob on disk until a package needs it.
  piece.blob = new Blob([fromBase64(base64)]);
  piece.resolve();
  advanceProgress(piece.size);
}

export function requestPayload() {
  find("#starting progress").max = 2 * total;
  advanceProgress(0);
  firstPieces.forEach(request);
}

/** A piece that did not arrive may be asked for again. */
export function request(piece) {
  if (piece.blob || piece.isAwaited) return piece.promise;
  Object.assign(piece, promised(), { isAwaited: true });
  piece.promise.catch(() => {
    piece.isAwaited = false;
    if (location.protocol.startsWith("http")) broken.push(piece.path);
  });
  const giveUp = () => piece.reject(new PayloadError(filled(text.missing_file, { path: piece.path })));
  // The single file holds all of its pieces, and has no folder beside it to ask.
  if (settings.packaged === "file") giveUp();
  // A truncated script loads but never delivers. Rejecting a delivered piece does nothing.
  else document.head.append(Object.assign(document.createElement("script"), { src: piece.path, onload: giveUp, onerror: giveUp }));
  return piece.promise;
}

/** A reload alone would take a truncated file from the browser's cache again. */
export async function retry() {
  await Promise.allSettled(broken.map(async (path) => (await fetch(path, { cache: "reload" })).blob()));
  location.reload();
}

/** Loading is the first half of the bar, and Python's four stages are the second. */
export const showStagePassed = () => advanceProgress(total / 4);

function advanceProgress(amount) {
  find("#starting progress").value += amount;
  clearTimeout(patience);
  patience = setTimeout(() => "started" in root.dataset || fail(text.stalled), PATIENCE_MS);
}

export async function unpack(part) {
  const own = pieces.filter((piece) => piece.part === part);
  await Promise.all(own.map(request));
  const gzipped = inSlices(new Blob(own.map((piece) => piece.blob)));
  try {
    return await new Response(gzipped.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  } catch (cause) {
    throw new PayloadError(filled(text.not_unpacked, { part, cause: cause.message }));
  }
}

/** A blob's own stream gives megabytes at a time, and inflating those stalls the page. */
function inSlices(blob) {
  let at = 0;
  return new ReadableStream({
    async pull(stream) {
      if (at >= blob.size) stream.close();
      else stream.enqueue(new Uint8Array(await blob.slice(at, (at += SLICE_BYTES)).arrayBuffer()));
    },
  });
}
