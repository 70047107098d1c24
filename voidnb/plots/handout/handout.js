// The replay. It follows plotly.js and `mount` in the page's one script.
{
  const part = (id) => document.getElementById(id);
  const frames = JSON.parse(part("frames").textContent);
  const slider = part("turn");
  const map = mount(part("map"), () => {});

  const show = (index) => {
    const { title, told, figure } = frames[index];
    slider.value = index;
    slider.setAttribute("aria-valuetext", title);
    part("title").textContent = title;
    part("told").innerHTML = told;
    part("back").disabled = index === 0;
    part("on").disabled = index === frames.length - 1;
    // On a touch screen a drag over the map must scroll the page.
    if (matchMedia("(pointer: coarse)").matches) figure.layout.dragmode = false;
    map.show(JSON.stringify(figure));
  };
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const theme = (printing) => (document.body.dataset.jpThemeLight = printing || !dark.matches);

  dark.addEventListener("change", () => theme(false));
  addEventListener("beforeprint", () => theme(true));
  addEventListener("afterprint", () => theme(false));
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  part("back").addEventListener("click", () => show(slider.valueAsNumber - 1));
  part("on").addEventListener("click", () => show(slider.valueAsNumber + 1));
  slider.max = frames.length - 1;
  part("controls").hidden = frames.length < 2;
  theme(false);
  show(frames.length - 1);
}
