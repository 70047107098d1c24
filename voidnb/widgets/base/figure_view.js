// One copy of plotly.js serves the page. Whichever figure is still alive asks its kernel for it.
const page = (globalThis.voidnbFigures ??= { asked: -Infinity });
page.promise ??= new Promise((resolve) => (page.resolve = resolve));
const PATIENCE = 15000; // ms before asking again, in case that kernel has gone

async function receive(gzipped) {
  page.received = true;
  const script = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  const blob = await new Response(script, { headers: { "Content-Type": "text/javascript" } }).blob();
  const url = URL.createObjectURL(blob);
  page.resolve(await import(url));
  URL.revokeObjectURL(url);
}

function render({ model, el }) {
  const [caption, plot] = ["vn-caption", "vn-plot"].map((className) =>
    el.appendChild(Object.assign(document.createElement("div"), { className })),
  );
  el.classList.add("vn", "vn-figure");
  plot.setAttribute("role", "figure");
  let figure, closed;

  function update() {
    plot.style.flexBasis = `${model.get("_height")}px`;
    if (model.get("_json")) figure?.show(JSON.parse(model.get("_json")));
  }
  function describe() {
    caption.innerHTML = model.get("caption");
    plot.setAttribute("aria-label", model.get("summary"));
  }
  function ask() {
    if (page.received) return clearInterval(asking);
    if (performance.now() - page.asked < PATIENCE) return;
    Object.assign(page, { asked: performance.now(), asker: plot });
    model.send({ kind: "script" });
  }

  // The kernel places a map's labels, so it needs the width. A drag of the window's edge reports only its end.
  let measuring;
  function measure() {
    const known = model.get("width"), width = plot.clientWidth;
    if (!known || !width || Math.abs(width - known) < 4) return;
    model.set("width", width);
    model.save_changes();
  }
  const resized = new ResizeObserver(() => (clearTimeout(measuring), (measuring = setTimeout(measure, 150))));
  resized.observe(plot);

  const asking = setInterval(ask, 250);
  model.on("msg:custom", (_, [gzipped]) => page.received || receive(gzipped));
  model.on("change:_json", update);
  model.on("change:caption change:summary", describe);
  update();
  describe();
  ask();
  page.promise.then(({ mountFigure }) => {
    if (closed) return;
    figure = mountFigure(plot, (click) => "unit" in click && model.send({ kind: "click", ...click }));
    update();
  });

  return () => {
    closed = true;
    clearInterval(asking);
    resized.disconnect();
    if (page.asker === plot) Object.assign(page, { asked: -Infinity, asker: null });
    figure?.close();
  };
}

function initialize({ model }) {
  revive(model).then((wasDeaf) => wasDeaf && (page.asked = -Infinity));
}

export default { initialize, render };
