// The workshop in a frame, as an embed shows it. Changing the fragment does not start its Python again.

export function render({ model, el }) {
  // Lazy, so that making its screen ahead does not start a second Python.
  const frame = Object.assign(document.createElement("iframe"), { title: model.label, loading: "lazy" });
  frame.style = "border: 1px dashed var(--edge); box-sizing: content-box; display: block; width: calc(100% - 2px)";
  // A browser refuses a frame that has its parent's own address.
  const address = () => `${location.href.split(/[?#]/)[0]}?preview${model.fragment}`;
  const hear = ({ source, data }) => {
    if (source !== frame.contentWindow || data?.subject !== "nextmove.resize") return;
    frame.height = data.height;
    source.postMessage({ subject: "nextmove.host", fits: true }, "*");
  };
  let isLoaded = false;
  frame.onload = () => (isLoaded = true);
  const reset = () => {
    isLoaded = false;
    Object.assign(frame, { src: address(), height: 480 });
  };
  reset();
  addEventListener("message", hear);
  model.on("remove", () => removeEventListener("message", hear));
  // Unlike a change of src, this adds nothing to the browser's history.
  model.on("fragment", () => (isLoaded && frame.isConnected ? frame.contentWindow.location.replace(address()) : reset()));
  // Out of the page a frame has no window, and it starts again from its src on coming back.
  new ResizeObserver(() => frame.isConnected || reset()).observe(frame);
  el.append(frame);
}
