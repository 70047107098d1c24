// What ipywidgets' own controls cannot do. The listeners are on the page, so they serve every part.

function listen() {
  const state = { wantsFile: false };
  const on = (type, handle) =>
    document.addEventListener(type, (event) => event.target.closest?.(".vn-ui") && handle(event), true);

  // A button that its own press disables would drop the focus, which JupyterLab is slow to take back.
  const pressed = new MutationObserver(([{ target }]) => {
    if (!target.disabled || ![target, document.body].includes(document.activeElement)) return;
    const part = target.closest(".vn-ui");
    if (part) Object.assign(part, { tabIndex: -1 }).focus({ preventScroll: true });
  });

  on("click", (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    pressed.disconnect();
    pressed.observe(button, { attributeFilter: ["disabled"] });
    const toggles = button.closest(".widget-toggle-buttons");
    if (toggles) {
      // ipywidgets makes these buttons anew at each choice, which would drop the keyboard's place.
      requestAnimationFrame(() => toggles.querySelector(".mod-active")?.focus({ preventScroll: true }));
    } else if (event.detail > 1 && !button.matches(".vn-repeats")) {
      event.stopImmediatePropagation(); // a double-click gives one order
    }
    state.wantsFile ||= button.matches(".vn-download");
  });

  on("keydown", (event) => {
    if (event.key !== "Enter") return;
    // So does a key held down.
    if (event.repeat && !event.target.matches(".vn-repeats, textarea")) event.preventDefault();
    // The text must reach the kernel before the Enter that submits it.
    else if (event.target.matches("input[type=text]"))
      event.target.dispatchEvent(new Event("change", { bubbles: true }));
  });
  return state;
}

export default {
  initialize({ model }) {
    revive(model);
    const state = (globalThis.voidnbGlue ??= listen());
    model.on("msg:custom", ({ download }, [bytes]) => {
      // Every window on this kernel hears this, and only the one that asked should answer.
      if (!state.wantsFile) return;
      state.wantsFile = false;
      const href = URL.createObjectURL(new Blob([bytes]));
      Object.assign(document.createElement("a"), { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60000);
    });
  },
  render({ el }) {
    // Keep the notebook's shortcuts (D, D deletes a cell) away from someone working the controls.
    requestAnimationFrame(() => el.closest(".vn-ui")?.setAttribute("data-lm-suppress-shortcuts", "true"));
  },
};
