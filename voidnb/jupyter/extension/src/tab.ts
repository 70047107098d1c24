import { registerWidgetManager, type WidgetManager } from "@jupyter-widgets/jupyterlab-manager";
import { SessionContext } from "@jupyterlab/apputils";
import { OutputArea, OutputAreaModel } from "@jupyterlab/outputarea";
import type { IRenderMimeRegistry } from "@jupyterlab/rendermime";
import type { ServiceManager } from "@jupyterlab/services";
import { Signal } from "@lumino/signaling";
import { Panel } from "@lumino/widgets";

const pathsInUse = new Set<string>();

/** A tab that shows one of the pages in voidnb/jupyter/pages.py, on a kernel that ends when it is closed. */
export class LiveTab extends Panel {
  /** No file has `path`. It gives the kernel its folder, and finds the same kernel after a reload. */
  constructor(
    services: ServiceManager.IManager,
    registry: IRenderMimeRegistry,
    path: string,
    name: string,
    private readonly page: () => string[],
  ) {
    super();
    this.addClass("voidnb-tab");
    const rendermime = registry.clone();
    this.output = new OutputArea({ model: new OutputAreaModel({ trusted: true }), rendermime });
    this.addWidget(this.output);
    this.say("Starting…");

    while (pathsInUse.has(path)) {
      path += "+";
    }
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
      // A kernel that is still starting cannot be shut down, and would be left behind.
      await started;
      await this.session.shutdown();
      this.session.dispose();
      pathsInUse.delete(path);
    });
    void started.then(() => this.start(rendermime));
  }

  private async start(rendermime: IRenderMimeRegistry): Promise<void> {
    if (this.isDisposed) {
      return;
    }
    if (!this.session.session?.kernel) {
      return this.say("Python did not start. Close this tab and open it again.");
    }
    await this.connectWidgets(rendermime);
    if (!this.isDisposed) {
      this.session.statusChanged.connect(this.onStatus, this);
      await this.draw();
    }
  }

  /** Resolves once the widgets that the kernel already holds, as after a reload, can be drawn. */
  private connectWidgets(rendermime: IRenderMimeRegistry): Promise<void> {
    return new Promise((resolve) => {
      // ipywidgets serves only notebooks and consoles, so show it the parts of a notebook that it uses.
      const notebook = {
        sessionContext: this.session,
        saveState: new Signal({}),
        model: { getMetadata() {} },
      };
      const renderer = {
        set manager(manager: WidgetManager) {
          manager.restored.connect(() => resolve());
        },
      };
      const registration = registerWidgetManager(notebook as any, rendermime, [renderer as any].values());
      this.disposed.connect(() => registration.dispose());
    });
  }

  private onStatus(_: unknown, status: string): void {
    if (status.endsWith("restarting")) {
      this.restarted = true;
      this.say("Restarting…");
    } else if (status === "idle" && this.restarted) {
      this.restarted = false;
      void this.draw();
    } else if (status === "dead" || !this.session.session) {
      this.say("The kernel has stopped. Close this tab and open it again.");
    }
  }

  private say(message: string): void {
    this.output.model.clear();
    this.node.dataset.message = message;
  }

  private async draw(): Promise<void> {
    // A JSON list of strings is also a Python one, so no file name is ever read as code. Dropping ''
    // from the path keeps a .py file that came with a downloaded scenario from being imported.
    const code = `import sys; sys.path[:] = filter(None, sys.path)
import voidnb.jupyter.pages; voidnb.jupyter.pages.tab(*${JSON.stringify(this.page())})`;
    try {
      await OutputArea.execute(code, this.output, this.session);
      delete this.node.dataset.message;
    } catch (reason) {
      console.warn("voidnb: the kernel stopped before the page was drawn", reason);
    }
  }

  readonly session: SessionContext;
  private readonly output: OutputArea;
  private restarted = false;
}
