// For controls that are moved faster than Python answers. Its side is views/kit/editors.py.

/** `show` draws the model, but never while Python has yet to answer an edit. */
export function editor(model, shown, show) {
  let serial = model.heard;
  let gesture = null;
  let held = null;
  const numbered = (edit) => ({ ...edit, serial: ++serial, gesture: (gesture ??= serial) });
  model.on([...shown, "heard"], () => serial === model.heard && show());
  show();
  return {
    isAnswered: () => serial === model.heard,
    /** The next edit starts from the state that is shown now. */
    begin: () => (gesture = null),
    /** Of these, Python hears only the latest. */
    move: (edit) => (model.moved = numbered((held = edit))),
    /** With no edit, it ends a drag, if there was one. */
    commit(edit = held) {
      held = null;
      if (edit) model.send_msg(numbered(edit));
    },
  };
}

/** Each move of the pointer, as shares of `area` from its left and from its foot, until it lets go. */
export function followPointer(area, { pointerId }, moved, released) {
  area.setPointerCapture(pointerId);
  area.onpointermove = (event) => event.pointerId === pointerId && moved(placeIn(area, event));
  area.onlostpointercapture = () => {
    area.onpointermove = area.onlostpointercapture = null;
    released();
  };
}

export function placeIn(area, { clientX, clientY }) {
  const { left, bottom, width, height } = area.getBoundingClientRect();
  return [(clientX - left) / width, (bottom - clientY) / height];
}

export function putAt(element, [x, y]) {
  Object.assign(element.style, { left: `${100 * x}%`, bottom: `${100 * y}%` });
}

/** `entered` gets the text after Enter, or on leaving the box. Returns a way to fill it that spares typing. */
export function textBox(input, entered) {
  let isTyping = false;
  const enter = () => {
    if (!isTyping) return;
    isTyping = false;
    input.classList.add("unanswered");
    entered(input.value);
  };
  Object.assign(input, { type: "text", autocomplete: "off", spellcheck: false, onblur: enter });
  input.oninput = () => (isTyping = true);
  input.addEventListener("keydown", ({ key }) => key === "Enter" && enter());
  return (text) => {
    input.classList.remove("unanswered");
    if (isTyping || input.value === text) return;
    const wasSelected = input.matches(":focus") && input.selectionEnd > input.selectionStart;
    input.value = text;
    if (wasSelected) input.select();
  };
}
