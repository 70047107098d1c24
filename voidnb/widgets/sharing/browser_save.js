// Each visit keeps its battle under a name of its own, so starting afresh never costs an earlier one.
const PREFIX = "voidnb:battle:";
const MOST_KEPT = 12;
const MOST_OFFERED = 3;

function kept() {
  return Object.keys(localStorage)
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => ({ name, ...JSON.parse(localStorage.getItem(name)) }))
    .sort((a, b) => b.time - a.time);
}

function store(name, record) {
  const older = kept().filter((each) => each.name !== name);
  older.splice(MOST_KEPT - 1).forEach((each) => localStorage.removeItem(each.name));
  localStorage.setItem(name, JSON.stringify(record));
}

function button(text, style, action) {
  const className = `jupyter-button ${style}`;
  return Object.assign(document.createElement("button"), { className, textContent: text, onclick: action });
}

function render({ model, el }) {
  el.classList.add("vn-kept");
  const scenario = model.get("scenario");
  const name = PREFIX + model.get("slot");
  const cannotKeep = () => el.replaceChildren("This browser cannot keep your battle. Download it before you leave.");
  let text;

  model.on("msg:custom", ({ whole, more, summary, problem }) => {
    if (problem) return el.replaceChildren(problem);
    if (!whole && !text) return;
    text = whole ?? text + more;
    try {
      store(name, { scenario, summary, time: Date.now(), text });
    } catch {
      cannotKeep();
    }
  });

  try {
    const offers = model.get("offering") ? kept().filter((each) => each.scenario === scenario) : [];
    const buttons = offers.slice(0, MOST_OFFERED).map((each, index) => {
      const when = new Date(each.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
      const resume = () => model.send({ resume: each.text, slot: each.name.slice(PREFIX.length) });
      return button(`Resume ${each.summary} (${when})`, index ? "" : "vn-primary", resume);
    });
    if (buttons.length) {
      const dismiss = button("Start afresh", "", () => el.replaceChildren());
      el.append("You were playing this battle in this browser.", ...buttons, dismiss);
    }
  } catch {
    cannotKeep();
  }
  revive(model).then(() => model.send({ ready: true }));
}

export default { render };
