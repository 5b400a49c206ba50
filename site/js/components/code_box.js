// The lab's editor, once js/lab/editor.js has arrived. Each edit names the text that it was made in.

export function render({ model, el }) {
  el.innerHTML = `<python-editor><p class="note"></p></python-editor>`;
  const editor = el.firstChild;
  editor.firstChild.textContent = model.words.loading;

  function open() {
    const { edition, text } = model.given;
    if (text === undefined) return;
    editor.querySelector(".note")?.remove();
    editor.open(text, {
      label: model.words.editor,
      keys: model.words.keys,
      typed: (text) => (model.typed = { edition, text }),
      run: () => model.send_msg("run"),
    });
  }

  customElements.whenDefined("python-editor").then(() => {
    customElements.upgrade(editor);
    model.on("given", open);
    model.on("flagged", () => editor.flag(model.flagged));
    open();
  });
}
