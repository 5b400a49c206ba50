// The workshop in a frame, as an embed shows it. Changing the fragment does not start its Python again.
// With no fragment there is no frame, and so no second Python.

export function render({ model, el }) {
  let frame = null;
  const follow = () => {
    // A browser refuses a frame that has its parent's own address.
    const address = `${location.href.split(/[?#]/)[0]}?preview${model.fragment}`;
    // Unlike a change of src, this adds nothing to the browser's history.
    if (model.fragment && frame?.isConnected) return frame.contentWindow.location.replace(address);
    frame?.remove();
    if (!model.fragment) return;
    frame = Object.assign(document.createElement("iframe"), { title: model.label, src: address, height: 480 });
    frame.style = "border: 1px dashed var(--edge); box-sizing: content-box; display: block; width: calc(100% - 2px)";
    el.append(frame);
  };
  const hear = ({ source, data }) => {
    if (!source || source !== frame?.contentWindow || data?.subject !== "nextmove.resize") return;
    frame.height = data.height;
    source.postMessage({ subject: "nextmove.host", fits: true }, "*");
  };
  addEventListener("message", hear);
  model.on("remove", () => removeEventListener("message", hear));
  model.on("fragment", follow);
  follow();
}
