// A table of native boxes, menus and buttons. It is drawn anew only when its shape changes, to keep the focus.
import { editor, textBox } from "../page/edits.js";

const make = (name, properties) => Object.assign(document.createElement(name), properties);

export function render({ model, el }) {
  let shape;
  let fills;
  const controls = () => [...el.querySelectorAll("input, select, button")];

  function send(key, text) {
    edits.begin();
    edits.commit({ key, text });
  }

  /** Returns the control, and a way to show a text in it. */
  function controlFor({ key, options, is_button }) {
    if (is_button) {
      const button = make("button", { type: "button", className: "quiet" });
      // The second click of two would otherwise act on the row that takes this one's place.
      button.addEventListener("click", ({ detail }) => (detail < 2 || edits.isAnswered()) && send(key, ""));
      return [button, (text) => (button.textContent = text)];
    }
    if (!options) {
      const input = make("input");
      return [input, textBox(input, (text) => send(key, text))];
    }
    const menu = make("select", { onchange: () => send(key, menu.value) });
    menu.append(...options.map(([value, textContent]) => make("option", { value, textContent })));
    return [menu, (text) => (menu.value = text)];
  }

  function draw() {
    const focused = controls().indexOf(el.getRootNode().activeElement);
    el.innerHTML = `<div class="table cells"><table><thead><tr></tr></thead><tbody></tbody></table></div>`;
    const table = el.querySelector("table");
    table.setAttribute("aria-label", model.label);
    table.rows[0].append(...model.header.map((textContent) => textContent ? make("th", { textContent, scope: "col" }) : make("td")));
    fills = [];
    for (const [heading, ...cells] of model.rows) {
      const row = table.tBodies[0].insertRow();
      row.append(make("th", { textContent: heading, scope: "row" }));
      for (const cell of cells) {
        const place = row.insertCell();
        if (!cell) continue;
        const [control, fill] = controlFor(cell);
        control.setAttribute("aria-label", cell.label);
        place.append(control);
        fills.push(fill);
      }
    }
    if (focused >= 0) (controls()[focused] ?? controls().at(-1)).focus();
  }

  const edits = editor(model, ["header", "rows"], () => {
    const cells = model.rows.flatMap((row) => row.slice(1)).filter(Boolean);
    const wanted = JSON.stringify([model.header, cells.map((cell) => cell.label)]);
    if (wanted !== shape) draw();
    shape = wanted;
    cells.forEach((cell, at) => fills[at](cell.text));
  });
}
