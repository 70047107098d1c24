// Printing from a frame of its own gives the sheet alone, without the notebook round it.
function render({ model, el }) {
  const button = Object.assign(document.createElement("button"), {
    className: "jupyter-button widget-button mod-primary",
    textContent: "Print this sheet",
  });
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: model.get("page") });
  const sheet = Object.assign(document.createElement("div"), { innerHTML: model.get("sheet") });
  button.style.marginBottom = "12px";
  button.onclick = () => frame.contentWindow.print();
  el.append(button, sheet, frame);
}

export default { render };
