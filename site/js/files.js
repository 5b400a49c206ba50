// Downloads, the makings of a package, and printing.

commands.download = ({ name, type, files }) => {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(new Blob([files.shift()], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
};

const asBase64 = (blob) =>
  new Promise((resolve) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result.split(",")[1]) });
    reader.readAsDataURL(blob);
  });

commands.workshop = async () => {
  // All the pieces in one message would stall the page.
  for (const { path, part, piece, blob } of pieces) {
    tellPython({ kind: "piece", path, piece: [part, piece, await asBase64(blob)] });
  }
  tellPython({ kind: "workshop", page: pristinePage });
};

commands.print = ({ html }) => {
  find("#printer")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { id: "printer", srcdoc: html, inert: true });
  frame.onload = () => frame.contentWindow.print();
  document.body.append(frame);
};
