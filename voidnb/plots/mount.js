// Keeps a Plotly figure drawn in `el`. page.py defines Plotly and TWINS above this.
function mount(el, clicked) {
  let source, zoom, revision, drawn = 0, busy = false, stale = false, closed = false, size = "";

  const night = (colour) => colour.replace(/#[0-9a-f]{6}\b|rgba\(\d+,\d+,\d+,/g, (day) => TWINS[day] ?? day);
  const darken = (value) =>
    typeof value === "string" ? night(value) : Array.isArray(value) ? value.map(darken) : value;
  const inTheDark = (key, value) => (/color|shadow/.test(key) ? darken(value) : value);

  const fit = {
    name: "fit",
    title: "Show everything",
    icon: Plotly.Icons.autoscale,
    click: () => ((zoom = undefined), draw()),
  };
  const config = (isMap) => ({
    displaylogo: false,
    displayModeBar: isMap || "hover",
    modeBarButtons: isMap ? [["zoomIn2d", "zoomOut2d", fit, "toImage"]] : [[fit, "toImage"]],
    doubleClick: false, // or two quick clicks rescale the map, and the second lands elsewhere
    scrollZoom: isMap,
    showTips: false,
    typesetMath: false,
  });
  const configs = [config(false), config(true)]; // a new object would make Plotly start afresh

  // Labels were placed for one size and zoom. At any other, the lesser of two that meet gives way.
  function thinLabels() {
    const labels = [...el.querySelectorAll(".tracelabels text, .tracespare text")];
    const shown = [];
    labels.map((label) => label.getBoundingClientRect()).forEach((a, index) => {
      const clear = !shown.some(
        (b) => a.left < b.right && b.left < a.right && a.top + 1 < b.bottom - 1 && b.top + 1 < a.bottom - 1,
      );
      labels[index].style.visibility = clear ? "" : "hidden";
      if (clear) shown.push(a);
    });
  }

  function gridStep([low, high]) {
    const rough = (30 * Math.abs(high - low)) / el.clientHeight, power = 10 ** Math.floor(Math.log10(rough));
    return [1, 2, 5, 10].find((step) => step * power >= rough) * power;
  }

  async function paint() {
    const dark = document.body.dataset.jpThemeLight === "false";
    const { data = [], layout = {} } = JSON.parse(source, dark ? inTheDark : undefined);
    if (layout.uirevision !== revision) [zoom, revision] = [undefined, layout.uirevision];
    delete layout.uirevision; // Plotly would drop the user's zoom whenever our own frame moved
    for (const axis in zoom) {
      layout[axis] = { ...layout[axis], range: [...zoom[axis]], autorange: false };
      if (layout.clickanywhere) layout[axis].dtick = gridStep(zoom.yaxis);
    }
    for (const trace of data) if (zoom && trace.uid === "spare") trace.opacity = 1;
    Object.assign(layout, { width: el.clientWidth, height: el.clientHeight });
    await Plotly.react(el, data, layout, configs[+!!layout.clickanywhere]);
    if (!drawn) listen();
    thinLabels();
    el.parentElement?.setAttribute("data-drawn", ++drawn);
  }

  function listen() {
    el.on("plotly_relayout", (change) => {
      if (!Object.keys(change).some((key) => key.includes("axis.range"))) return;
      zoom = { xaxis: [...el.layout.xaxis.range], yaxis: [...el.layout.yaxis.range] };
      draw();
    });
    el.on("plotly_click", ({ points, xvals, yvals }) => {
      const [x, y, unit] = [xvals?.[0] ?? points[0]?.x, yvals?.[0] ?? points[0]?.y, points[0]?.customdata];
      if (x !== undefined) clicked({ x, y, unit: typeof unit === "string" ? unit : null });
    });
  }

  // Only the newest figure is painted, so a dragged slider builds no backlog.
  async function draw() {
    stale = true;
    if (busy) return;
    busy = true;
    try {
      while (stale && !closed && source && el.clientWidth && el.clientHeight) {
        stale = false;
        size = `${el.clientWidth} ${el.clientHeight}`;
        await paint();
        await new Promise((resume) => setTimeout(resume));
      }
    } finally {
      busy = false;
    }
  }

  const resized = new ResizeObserver(() => {
    if (stale || size !== `${el.clientWidth} ${el.clientHeight}`) setTimeout(draw);
  });
  resized.observe(el);
  // JupyterLab hides everything until the next frame as it changes theme, and what is hidden cannot be drawn.
  const themed = new MutationObserver(() => requestAnimationFrame(() => setTimeout(draw)));
  themed.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  // The bare wheel scrolls the page. With Ctrl, or as a pinch, it zooms.
  el.addEventListener("wheel", (e) => e.ctrlKey || e.metaKey || e.stopPropagation(), { capture: true, passive: true });

  return {
    show(json) {
      source = json;
      return draw();
    },
    close() {
      closed = true;
      resized.disconnect();
      themed.disconnect();
      Plotly.purge(el);
    },
  };
}
