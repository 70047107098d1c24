// Of a file that is too large, only the name is sent.
function render({ model, el }) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: model.get("accept"), hidden: true });
  const button = Object.assign(document.createElement("button"), { className: "jupyter-button", textContent: model.get("label") });
  button.onclick = () => input.click();
  input.onchange = async () => {
    const [file] = input.files;
    if (!file) return;
    const bytes = file.size <= model.get("largest") ? [await file.arrayBuffer()] : [];
    input.value = ""; // or the same file could not be chosen twice
    model.send({ name: file.name }, undefined, bytes);
  };
  el.append(button, input);
}

export default { render };
