// In the lab's hidden frame: starts the worker, which inherits the frame's policy, and passes messages on.
import { newWorker } from "../runtime/new_worker.js";

export function main() {
  globalThis.onmessage = ({ source, data, ports: [page] }) => {
    if (source !== parent) return;
    const worker = newWorker(data);
    worker.onmessage = (event) => page.postMessage(event.data);
    worker.onerror = () => page.postMessage({ text: '[{"kind":"crash"}]' });
    page.onmessage = (event) => worker.postMessage(event.data);
  };
}
