/** The notebook's host. Each widget carries this small script, and fetches the rest once for the page. */
import type { AnyModel, RenderProps } from "@anywidget/types";
import { type Kernel, watchKernel } from "./kernel";

type FrontEnd = typeof import("./screen");
interface Page {
  loaded: Promise<FrontEnd>;
  resolve?: (frontEnd: Promise<FrontEnd>) => void;
  askedAt: number;
}

const PATIENCE = 10_000; // ms before asking again, in case the kernel that was asked has gone

function sharedPage(): Page {
  const holder = globalThis as { voidnbPage?: Page };
  if (!holder.voidnbPage) {
    const page = { askedAt: -Infinity } as Page;
    page.loaded = new Promise((resolve) => {
      page.resolve = resolve;
    });
    holder.voidnbPage = page;
  }
  return holder.voidnbPage;
}

async function unpack(gzipped: DataView<ArrayBuffer>): Promise<FrontEnd> {
  const script = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  const blob = await new Response(script, { headers: { "Content-Type": "text/javascript" } }).blob();
  return import(URL.createObjectURL(blob));
}

function render({ model, el }: RenderProps<{ _channel: string; _screen: string }>) {
  const page = sharedPage();
  const name = model.get("_screen");
  let screen: ReturnType<FrontEnd["mount"]> | undefined;
  let channel: AnyModel | undefined;
  let asking: number | undefined;
  let isClosed = false;
  let trouble = "";

  function hear(message: { script?: true; screen?: string }, [data]: DataView[]) {
    if (message.script) {
      page.resolve?.(unpack(data as DataView<ArrayBuffer>));
      page.resolve = undefined;
    } else if (message.screen === name) {
      screen?.receive(JSON.parse(new TextDecoder().decode(data)));
    }
  }

  function send(message: object) {
    if (!trouble) channel?.send(message); // a comm whose kernel has gone would throw
  }

  function ask() {
    if (!page.resolve || performance.now() - page.askedAt < PATIENCE) return;
    page.askedAt = performance.now();
    send({ script: true });
  }

  async function start() {
    channel = await model.widget_manager.get_model(model.get("_channel"));
    if (isClosed) return;
    channel.on("msg:custom", hear);
    asking = window.setInterval(ask, 500);
    ask();
    const { mount } = await page.loaded;
    clearInterval(asking);
    if (isClosed) return;
    el.textContent = "";
    screen = mount(el, (event) => send({ screen: name, event }));
    if (trouble) screen.disconnected(trouble);
  }

  // Only Jupyter's own front ends offer their kernel.
  const { kernel } = model.widget_manager as { kernel?: Kernel };
  const stopWatching = watchKernel(kernel, (words) => {
    trouble = words;
    if (!screen) el.textContent = words || "Drawing…";
    else if (words) screen.disconnected(words);
    else screen.reconnected();
  });

  el.textContent = "Drawing…";
  el.classList.add("vn-host");
  void start();
  return () => {
    isClosed = true;
    stopWatching();
    clearInterval(asking);
    channel?.off("msg:custom", hear);
    if (!screen) page.askedAt = -Infinity;
    screen?.close();
  };
}

export default { render };
