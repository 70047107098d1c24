/** A handout's map, with the slider that replays its battle. Its parts are in handout.html. */
import type { Emit } from "./types";

type Frame = { title: string; told: string; figure: object };
type Mount = (el: HTMLElement, emit: Emit) => { show(figure: object): void };

function start(root: HTMLElement, mount: Mount) {
  const part = <Part extends HTMLElement>(id: string) => root.querySelector(`#${id}`) as Part;
  const frames: Frame[] = JSON.parse(part("frames").textContent ?? "");
  const slider = part<HTMLInputElement>("turn");
  const [back, on] = [part<HTMLButtonElement>("back"), part<HTMLButtonElement>("on")];
  const map = mount(part("map"), () => {});

  function show(index: number) {
    const { title, told, figure } = frames[index] as Frame;
    slider.valueAsNumber = index;
    slider.ariaValueText = part("title").textContent = title;
    part("told").innerHTML = told;
    back.disabled = index === 0;
    on.disabled = index === frames.length - 1;
    map.show(figure);
  }

  slider.oninput = () => show(slider.valueAsNumber);
  back.onclick = () => show(slider.valueAsNumber - 1);
  on.onclick = () => show(slider.valueAsNumber + 1);
  slider.max = String(frames.length - 1);
  part("controls").hidden = frames.length < 2;
  show(frames.length - 1);
}

export function defineReplay(mount: Mount) {
  if (customElements.get("voidnb-replay")) return; // two kernels may each send this script to one page
  customElements.define(
    "voidnb-replay",
    class extends HTMLElement {
      connectedCallback() {
        start(this, mount);
      }
    },
  );
}
