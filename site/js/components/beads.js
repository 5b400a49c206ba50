// Dots that are dragged along their curves, over a plot's frame. The sliders do the same by keyboard.
import { editor, followPointer, placeIn, putAt } from "../page/edits.js";

export function render({ model, el }) {
  el.innerHTML = `<div class="bead-area" aria-hidden="true"></div>`;
  const area = el.firstChild;

  const edits = editor(model, ["beads"], () => {
    const dots = model.beads.map((bead) => {
      const dot = Object.assign(document.createElement("div"), { className: `bead ${bead.look}` });
      dot.classList.toggle("still", !bead.track.length);
      dot.dataset.label = bead.label;
      putAt(dot, bead.place);
      return dot;
    });
    area.replaceChildren(...dots);
  });

  function nearest(items, [x, y]) {
    const distance = ({ place }) => Math.hypot((place[0] - x) * area.offsetWidth, (place[1] - y) * area.offsetHeight);
    return items.reduce((best, item) => (distance(item) < distance(best) ? item : best));
  }

  area.onpointerdown = (event) => {
    const movable = model.beads.filter((bead) => bead.track.length);
    if (event.button || !event.target.matches(".bead:not(.still)")) return;
    event.preventDefault();
    // Dots may overlap, and the one on top need not be the one that was meant.
    const bead = nearest(movable, placeIn(area, event));
    const dot = area.children[model.beads.indexOf(bead)];
    let text;
    const moved = (place) => {
      const stop = nearest(bead.track, place);
      if (stop.text === text) return;
      dot.dataset.label = text = stop.text;
      putAt(dot, stop.place);
      edits.move({ setting: bead.setting, text });
    };
    edits.begin();
    followPointer(area, event, moved, () => edits.commit());
  };
}
