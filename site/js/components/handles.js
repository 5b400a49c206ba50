// The handles of a line, over a plot's frame. They report whole rounds and whole steps of height.
import { editor, followPointer, placeIn, putAt } from "../page/edits.js";

const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] };
const DEEDS = { Enter: "turn", " ": "turn", Delete: "remove", Backspace: "remove" };
const STRIDE = 10;
const within = (value, least, most) => Math.min(Math.max(value, least), most);

export function render({ model, el }) {
  el.innerHTML = `<div class="handle-area"><svg viewBox="0 -1 1 1" preserveAspectRatio="none" aria-hidden="true"><path/></svg></div>`;
  const area = el.firstChild;
  const knobs = () => [...area.querySelectorAll(".handle")];
  /** As the hand has left them, which may be ahead of the model. */
  let handles;

  // `frame` is the round and the step at the left and the foot, and then at the right and the top.
  const shareOf = ({ round, step }) => [round, step].map((value, axis) => (value - model.frame[axis]) / (model.frame[axis + 2] - model.frame[axis]));
  const valueAt = (place) => place.map((share, axis) => model.frame[axis] + share * (model.frame[axis + 2] - model.frame[axis]));

  function draw() {
    for (const spare of knobs().slice(handles.length)) {
      if (spare.matches(":focus")) knobs()[handles.length - 1]?.focus();
      spare.remove();
    }
    handles.forEach((handle, at) => {
      const knob = knobs()[at] ?? area.appendChild(Object.assign(document.createElement("div"), { className: "handle", tabIndex: 0 }));
      const place = shareOf(handle);
      const aria = { label: handle.label, valuenow: Math.round(handle.step), valuetext: handle.text, description: model.keys };
      for (const [name, value] of Object.entries(aria)) knob.setAttribute(`aria-${name}`, value ?? "");
      knob.setAttribute("role", "slider");
      knob.dataset.number = at + 1;
      knob.hidden = place[0] < 0 || place[0] > 1;
      putAt(knob, place);
    });
    area.classList.toggle("drawable", handles.length > 0);
  }

  /** The line follows the hand at once, and the plot under it catches up. */
  function sketch() {
    const strokes = handles.map((handle, at) => {
      const [x, y] = shareOf(handle);
      return at && handle.way === "jump" ? `H${x}V${-y}` : `${at ? "L" : "M"}${x} ${-y}`;
    });
    area.querySelector("path").setAttribute("d", `${strokes.join("")}H1`);
  }

  function moveTo(at, [round, step], reported) {
    const handle = handles[at];
    handle.round = at ? within(Math.round(round), handles[at - 1].round + 1, (handles[at + 1]?.round ?? model.rounds + 1) - 1) : 1;
    handle.step = within(Math.round(step), 0, model.steps);
    draw();
    sketch();
    edits.move({ deed: "move", at: reported, round: handle.round, step: handle.step });
  }

  /** Returns where it is among the others. Python adds its own, from the first report of it. */
  function add([round, step]) {
    round = within(Math.round(round), 1, model.rounds);
    const at = handles.filter((handle) => handle.round < round).length;
    const next = handles[at];
    if (next?.round !== round) handles.splice(at, 0, { round, step, way: next?.way ?? "jump" });
    return { at, reported: next?.round === round ? at : null };
  }

  function press(event) {
    const pressed = valueAt(placeIn(area, event));
    const held = knobs().indexOf(event.target);
    const { at, reported } = held < 0 ? add(pressed) : { at: held, reported: held };
    draw();
    // First, since whatever loses the focus sends its own last edit.
    knobs()[at].focus({ preventScroll: true });
    edits.begin();
    if (held < 0) moveTo(at, pressed, reported);
    const grip = [handles[at].round - pressed[0], handles[at].step - pressed[1]];
    return (place) => moveTo(at, valueAt(place).map((value, axis) => value + grip[axis]), reported);
  }

  function finish() {
    edits.commit();
    edits.begin();
  }

  let isScrollable = false;
  area.onpointerdown = (event) => {
    // A finger on the plot itself may mean to scroll, so only its tap adds a handle.
    isScrollable = event.pointerType === "touch" && !knobs().includes(event.target);
    if (event.button || !handles.length || isScrollable) return;
    event.preventDefault();
    followPointer(area, event, press(event), finish);
  };
  area.onclick = (event) => {
    if (!isScrollable || !handles.length) return;
    press(event);
    finish();
  };
  area.onkeydown = (event) => {
    const [at, direction, deed] = [knobs().indexOf(event.target), KEYS[event.key], DEEDS[event.key]];
    if ((!direction && !deed) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (deed) {
      finish();
      edits.commit({ deed, at });
      // The next key may come before the answer, and must find the handles as Python will have them.
      if (deed === "remove" && at) handles.splice(at, 1);
      draw();
      return edits.begin();
    }
    const stride = event.shiftKey ? STRIDE : 1;
    moveTo(at, [handles[at].round + stride * direction[0], handles[at].step + stride * direction[1]], at);
  };
  area.onkeyup = () => edits.commit();
  area.addEventListener("focusout", finish);

  const edits = editor(model, ["handles", "frame"], () => {
    handles = model.handles.map((handle) => ({ ...handle }));
    area.querySelector("path").removeAttribute("d");
    draw();
  });
}
