// Copies the players' screen into a blank window. That window gets a picture: no kernel, and no address.

function stylesheet() {
  const sheets = [...document.styleSheets].filter((sheet) => !sheet.href || sheet.href.startsWith(location.origin));
  const rules = sheets.flatMap((sheet) => [...sheet.cssRules]);
  return rules.map((rule) => (rule.styleSheet ? [...rule.styleSheet.cssRules] : [rule])).flat().map((rule) => rule.cssText).join("\n");
}

function render({ el }) {
  const button = Object.assign(document.createElement("button"), { className: "jupyter-button" });
  button.textContent = "Open in a second window";
  el.append(button);
  let screen, due;

  function copy() {
    due = undefined;
    const source = el.closest(".vn-players")?.querySelector(".vn-screen");
    if (!screen || screen.closed || !source?.offsetWidth) return;
    const picture = source.cloneNode(true);
    picture.querySelectorAll("button, .modebar-container, .hoverlayer").forEach((each) => each.remove());
    const zoom = Math.min(screen.innerWidth / source.offsetWidth, screen.innerHeight / source.offsetHeight);
    Object.assign(picture.style, { width: `${source.offsetWidth}px`, margin: "0 auto", zoom });
    screen.document.body.dataset.jpThemeLight = document.body.dataset.jpThemeLight;
    screen.document.body.replaceChildren(picture);
  }
  const changes = new MutationObserver(() => (due ??= setTimeout(copy, 30)));

  button.addEventListener("click", () => {
    screen = window.open("", "voidnb-players", "popup,width=1100,height=720");
    if (!screen) return (button.textContent = "Allow pop-ups for this page, then try again");
    const style = screen.document.createElement("style");
    style.textContent = `${stylesheet()}\nbody { margin: 0; overflow: hidden; background: var(--jp-layout-color1); }`;
    screen.document.head.replaceChildren(style);
    screen.document.title = "voidnb";
    screen.onresize = copy;
    changes.observe(el.closest(".vn-players"), { subtree: true, childList: true, attributeFilter: ["data-drawn"] });
    copy();
  });
  // A picture that no longer follows the battle would mislead.
  const shut = () => screen?.close();
  addEventListener("pagehide", shut);
  return () => (changes.disconnect(), removeEventListener("pagehide", shut), shut());
}

export default { render };
