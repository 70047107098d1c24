/** Notices when the kernel behind a notebook's screen has gone, and says how to get the screen back. */

type Slot<T> = (sender: unknown, value: T) => void;
interface Signal<T> {
  connect(slot: Slot<T>): unknown;
  disconnect(slot: Slot<T>): unknown;
}

/** The part of JupyterLab's IKernelConnection that we use. */
export interface Kernel {
  statusChanged: Signal<string>;
  connectionStatusChanged: Signal<string>;
  iopubMessage: Signal<{ header: { msg_type: string } }>;
  disposed: Signal<void>;
}

const IN_A_NOTEBOOK =
  "Python has stopped, so this screen no longer answers. To get it back, choose Run ▸ Run All Cells.";
const ON_A_PAGE =
  "This page has stopped, as it does if left idle. Reload it, or open your link again, to carry on.";
const OUT_OF_TOUCH = "This screen has lost touch with Jupyter. If Jupyter is still running, it will be back.";

/** Calls `tell` with the trouble, or with nothing once it is over. Returns a way to stop watching. */
export function watchKernel(kernel: Kernel | undefined, tell: (trouble: string) => void): () => void {
  if (!kernel) return () => {};
  const stopped = document.body.dataset.voila ? ON_A_PAGE : IN_A_NOTEBOOK;
  const stops: (() => void)[] = [];
  const stop = () => {
    for (const each of stops) each();
  };
  const end = () => {
    stop();
    tell(stopped);
  };
  function on<T>(signal: Signal<T>, hear: (value: T) => unknown): void {
    const slot: Slot<T> = (_, value) => hear(value);
    signal.connect(slot);
    stops.push(() => signal.disconnect(slot));
  }
  on(kernel.disposed, end);
  on(kernel.statusChanged, (status) => (status === "dead" || status.endsWith("restarting")) && end());
  // A server that ends an idle kernel leaves the socket open, and this is the only word of it.
  on(kernel.iopubMessage, ({ header }) => header.msg_type === "shutdown_reply" && end());
  on(kernel.connectionStatusChanged, (status) => {
    tell(status === "connected" ? "" : document.body.dataset.voila ? ON_A_PAGE : OUT_OF_TOUCH);
  });
  return stop;
}
