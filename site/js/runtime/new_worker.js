/** Chromium refuses a blob: module worker on file://, and Pyodide refuses a classic one. */
export const newWorker = (source) => new Worker(`data:text/javascript,${encodeURIComponent(source)}`, { type: "module" });
