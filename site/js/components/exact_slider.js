// A native slider through exact values, and a box to type one into.
import { editor, textBox } from "../page/edits.js";

export function render({ model, el }) {
  el.innerHTML = `<div class="slider-row"><label for="slider"></label><input id="slider" type="range" min="0"><input></div>`;
  const [name, slider, box] = el.firstChild.children;
  // Python's list changes once a typed value has been left, which must not move the stops under the hand.
  let stops;
  const fill = textBox(box, (text) => {
    edits.begin();
    edits.commit({ text, is_typed: true });
  });
  const say = (text) => {
    fill(text);
    slider.setAttribute("aria-valuetext", text);
  };
  const edits = editor(model, ["stops", "at", "text"], () => {
    stops = model.stops;
    name.textContent = model.label;
    box.setAttribute("aria-label", model.box_label);
    Object.assign(slider, { max: stops.length - 1, value: model.at });
    say(model.text);
  });
  slider.onfocus = slider.onpointerdown = edits.begin;
  slider.oninput = () => {
    const text = stops[slider.valueAsNumber];
    say(text);
    edits.move({ text });
  };
  slider.onchange = slider.onpointerup = slider.onpointercancel = () => edits.commit();
}
