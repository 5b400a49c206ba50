// Ranked bars, each with a check box. A row that changes its place slides there.

const SLIDE_MS = 180;
const percent = (share) => `${100 * share}%`;

export function render({ model, el }) {
  el.innerHTML = `<fieldset class="ranked"><legend></legend><div></div></fieldset>`;
  const [legend, list] = el.firstChild.children;
  const rows = new Map();

  function rowFor({ name, style }) {
    if (!rows.has(name)) {
      const row = Object.assign(document.createElement("label"), { className: `colour-${style}` });
      row.innerHTML = `<input type="checkbox"><span></span><span class="bar"><i></i><u></u></span><b></b>`;
      row.firstChild.value = name;
      rows.set(name, row);
    }
    return rows.get(name);
  }

  function reorder(order) {
    const focused = el.getRootNode().activeElement;
    const tops = new Map([...list.children].map((row) => [row, row.offsetTop]));
    list.replaceChildren(...order);
    focused?.focus({ preventScroll: true });
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const [row, top] of tops) {
      // The check box goes straight to its place, so that it never lies under another.
      const [, ...sliding] = row.children;
      for (const part of sliding) part.animate({ translate: [`0 ${top - row.offsetTop}px`, "0 0"] }, SLIDE_MS);
    }
  }

  function draw() {
    legend.textContent = model.label;
    for (const bar of model.bars) {
      const [box, name, { children: [length, ghost] }, figure] = rowFor(bar).children;
      box.checked = model.chosen.includes(bar.name);
      name.textContent = bar.label;
      figure.textContent = bar.figure;
      Object.assign(length.style, { left: percent(bar.span[0]), width: percent(bar.span[1] - bar.span[0]) });
      ghost.hidden = bar.ghost === null;
      ghost.style.left = percent(bar.ghost);
    }
    const order = model.bars.map(rowFor);
    if (order.length !== list.children.length || order.some((row, at) => row !== list.children[at])) reorder(order);
  }

  el.addEventListener("change", () => (model.chosen = [...list.querySelectorAll(":checked")].map((box) => box.value)));
  model.on(["label", "bars", "chosen"], draw);
  draw();
}
