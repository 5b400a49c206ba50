// In the lab's hidden frame: starts a worker in place of the last, and passes its messages on.
// The worker inherits the frame's policy.
import { newWorker } from "../runtime/new_worker.js";

export function main() {
  let worker;
  // Only this ends a busy worker in WebKit, where it would outlive the frame.
  addEventListener("pagehide", ({ persisted }) => persisted || worker?.terminate());
  globalThis.onmessage = ({ source, data, ports: [page] }) => {
    if (source !== parent) return;
    worker?.terminate();
    worker = newWorker(data);
    worker.onmessage = (event) => page.postMessage(event.data);
    worker.onerror = () => page.postMessage({ text: '[{"kind":"crash"}]' });
    page.onmessage = (event) => worker.postMessage(event.data);
  };
}
