import { SessionContext } from "@jupyterlab/apputils";
import { URLExt } from "@jupyterlab/coreutils";
import type { Kernel, ServiceManager } from "@jupyterlab/services";
import { Widget } from "@lumino/widgets";

import { button, element } from "./dom";
import { ask } from "./server";

/** What `mount` gives, in frontend/src/screen.tsx. */
interface Screen {
  receive(message: unknown): void;
  disconnected(words: string): void;
  reconnected(): void;
  close(): void;
}

const pathsInUse = new Set<string>();

/** A tab that shows the page of voidnb/jupyter/tab.py, on a kernel that ends when it is closed. */
export class LiveTab extends Widget {
  readonly session: SessionContext;
  private readonly notice = this.node.appendChild(element("div", "voidnb-notice"));
  private screen?: Screen;
  private restarted = false;
  private told?: Promise<void>;
  /** Where a new kernel is to open: a `Bookmark` of gm_page.py, as JSON. */
  bookmark = "";
  /** Hears when the page shows another battle or scenario. */
  onBookmark?: (bookmark: string) => void;

  /** No file has `path`. It gives the kernel its folder, and finds the same kernel after a reload. */
  constructor(
    private readonly services: ServiceManager.IManager,
    path: string,
    name: string,
    private readonly kind: string,
    private file = "",
  ) {
    super();
    this.addClass("voidnb-tab");
    this.say("Starting…");
    while (pathsInUse.has(path)) path += "+";
    pathsInUse.add(path);
    this.session = new SessionContext({
      sessionManager: services.sessions,
      kernelManager: services.kernels,
      specsManager: services.kernelspecs,
      path,
      name,
      type: "voidnb",
      kernelPreference: { name: "python3" },
    });
    const started = this.session.initialize();
    this.disposed.connect(async () => {
      this.screen?.close();
      // A kernel that is still starting cannot be shut down, and would be left behind.
      await started;
      await this.session.shutdown();
      this.session.dispose();
      pathsInUse.delete(path);
    });
    void started.then(() => {
      if (this.isDisposed) return;
      this.session.statusChanged.connect(this.onStatus, this);
      this.session.connectionStatusChanged.connect(this.onConnection, this);
      // A server that was restarted has forgotten the kernel, and no status says so.
      this.session.sessionChanged.connect((_, { newValue }) => newValue ?? this.stopped());
      return this.draw();
    });
  }

  /** Tell Python the file's new name. */
  renamed(file: string): void {
    this.file = file;
    const { session } = this.session;
    void session?.setPath(`${file}.${this.kind}`);
    if (session?.kernel) this.told = this.prepare(session.kernel).catch(console.warn);
  }

  async save(): Promise<void> {
    await this.told;
    this.node.querySelector<HTMLElement>('[data-shortcut="Ctrl+s"]')?.click();
  }

  protected onActivateRequest(): void {
    if (!this.node.contains(document.activeElement)) this.node.querySelector<HTMLElement>(".vn-ui")?.focus();
  }

  private onStatus(_: unknown, status: Kernel.Status): void {
    if (status.endsWith("restarting")) {
      this.restarted = true;
      this.say("Python stopped, and is starting again…");
    } else if (status === "dead" || !this.session.session) {
      this.stopped();
    }
  }

  private onConnection(_: unknown, status: Kernel.ConnectionStatus): void {
    if (status !== "connected") {
      this.screen?.disconnected("This tab has lost touch with Jupyter, and is waiting for it.");
    } else if (this.restarted) {
      // Every restart connects anew, but the new kernel's first statuses can be missed.
      this.restarted = false;
      void this.draw();
    } else {
      this.screen?.reconnected();
    }
  }

  private stopped(why = "Python has stopped. Start it again, and your work will be offered back."): void {
    const again = async () => {
      this.say("Starting…");
      await this.session.shutdown();
      this.say("Starting…");
      await this.session.startKernel();
      await this.draw();
    };
    this.say(why, button("voidnb-primary", again, "Start it again"));
  }

  private say(...words: (Node | string)[]): void {
    this.screen?.close();
    this.screen = undefined;
    this.notice.replaceChildren(...words);
  }

  private async prepare(kernel: Kernel.IKernelConnection): Promise<void> {
    const file = this.file && `${await ask("root")}/${this.file}`;
    // A JSON list of strings is also a Python one, so no file name is ever read as code. Dropping ''
    // from the path keeps a .py file that came with a downloaded scenario from being imported.
    const code = `import sys; sys.path[:] = filter(None, sys.path)
import voidnb.jupyter.tab; voidnb.jupyter.tab.show(*${JSON.stringify([this.kind, file, this.bookmark])})`;
    const { content } = await kernel.requestExecute({ code, store_history: false }).done;
    if (content.status === "error") throw new Error(content.evalue);
  }

  private async draw(): Promise<void> {
    const kernel = this.session.session?.kernel;
    if (!kernel) return this.stopped("Python did not start.");
    try {
      const script = URLExt.join(this.services.serverSettings.baseUrl, "voidnb/static/screen.js");
      const [{ mount }] = await Promise.all([import(/* webpackIgnore: true */ script), this.prepare(kernel)]);
      // After a reload, or in a second window, the page has its comm already.
      const { content } = await kernel.requestCommInfo({ target_name: "voidnb" });
      const [id] = Object.keys(content.status === "ok" ? content.comms : {});
      if (this.isDisposed) return;
      const comm = kernel.createComm("voidnb", id);
      comm.onMsg = ({ buffers }) => {
        const message = JSON.parse(new TextDecoder().decode(buffers?.[0]));
        this.screen?.receive(message);
        const bookmark = message.tree?.children[0]?.bookmark;
        if (bookmark && bookmark !== this.bookmark) this.onBookmark?.(bookmark);
      };
      if (!id) comm.open();
      this.say();
      this.screen = mount(this.node, (event: Record<string, string>) => comm.send(event));
    } catch (reason) {
      if (!this.isDisposed && !this.restarted) this.stopped(`This tab could not start. ${reason}`);
    }
  }
}
