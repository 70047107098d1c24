// Browsers allow a copy only during a click, so the text is here before the button is pressed.
function render({ model, el }) {
  el.classList.add("vn-copy");
  const button = Object.assign(document.createElement("button"), {
    className: "jupyter-button vn-primary",
    textContent: model.get("label"),
  });
  const box = Object.assign(document.createElement("input"), { type: "text", readOnly: true, ariaLabel: "Player link" });
  const said = Object.assign(document.createElement("span"), { role: "status" });
  el.append(button, box, said);

  function show() {
    box.value = model.get("text");
    button.disabled = box.hidden = !box.value;
    said.textContent = "";
  }
  box.onfocus = () => box.select();
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(box.value);
      said.textContent = `✓ Copied ${box.value.length.toLocaleString("en")} characters`;
    } catch {
      box.focus();
      said.textContent = "Now press Ctrl+C to copy it";
    }
  };
  model.on("change:text", show);
  show();
  revive(model);
}

export default { render };
