import type { ILabShell, JupyterFrontEnd } from "@jupyterlab/application";
import { Dialog, showDialog, showErrorMessage } from "@jupyterlab/apputils";
import { PathExt, URLExt } from "@jupyterlab/coreutils";
import type { NotebookPanel } from "@jupyterlab/notebook";
import { Debouncer } from "@lumino/polling";

import { button } from "../dom";
import { ask, type Lesson } from "../server";
import { Contents } from "./contents";
import { OpenLesson } from "./lesson";

/** The whole course as one tab. It holds two kernels at most: this lesson's, and the last one's, for Back. */
export class Course {
  readonly contents = new Contents(this);
  open: OpenLesson | null = null;
  private readonly tabs = new Set<OpenLesson>();
  private readonly trail: string[] = [];
  private queue: Promise<unknown>;
  private welcomed = false;
  private hasMoved = false;

  constructor(
    private readonly app: JupyterFrontEnd,
    private readonly shell: ILabShell | null,
    readonly lessons: Lesson[],
    public folded: boolean,
  ) {
    this.queue = app.restored;
  }

  lesson(name: string | null): Lesson | undefined {
    return this.lessons.find((lesson) => lesson.name === name);
  }

  lessonAt(path: string): Lesson | undefined {
    return this.lessons.find((lesson) => `/${path}`.endsWith(`/${lesson.name}`));
  }

  /** Kernels are stopped and started one step at a time, however fast Next is pressed. */
  private inTurn(step: () => Promise<unknown>): Promise<unknown> {
    this.queue = this.queue.then(step).catch((error) => void showErrorMessage("Course", error));
    return this.queue;
  }

  /** Take charge of a notebook that has just been opened, by any means. */
  adopt(panel: NotebookPanel, lesson: Lesson): OpenLesson {
    const folder = panel.context.path.slice(0, -lesson.name.length);
    const tab = new OpenLesson(panel, folder, lesson, this.folded);
    this.tabs.add(tab);
    this.open = tab;
    // Exercises write their progress from the kernel, so its messages are the cue to look again.
    const refresh = new Debouncer(() => this.contents.refresh(), 400);
    panel.sessionContext.iopubMessage.connect(() => void refresh.invoke());
    panel.sessionContext.statusChanged.connect((_, status) => this.onStatus(tab, status));
    panel.disposed.connect(() => {
      this.tabs.delete(tab);
      if (this.open !== tab) return;
      this.open = null;
      void this.contents.refresh();
      void this.inTurn(async () => this.open ?? this.stopKernels());
    });
    void this.inTurn(() => this.settle(tab));
    return tab;
  }

  private async settle(tab: OpenLesson): Promise<void> {
    if (tab !== this.open) return;
    const { panel, lesson } = tab;
    for (const other of [...this.tabs].filter((each) => each !== tab)) {
      await other.save();
      other.panel.dispose();
    }
    if (!this.welcomed && this.shell && innerWidth > 900) this.shell.activateById(this.contents.id);
    this.welcomed = true;
    if (this.trail.at(-1) !== lesson.name) this.trail.push(lesson.name);
    await whileOpen(panel, panel.context.ready);
    await ask("visit", { lesson: lesson.name }).catch(console.warn); // the panel says why
    await this.contents.refresh();
    await this.stopKernels(panel.context.path);
    if (tab !== this.open) return;
    await whileOpen(panel, tab.startKernel());
    void this.wake(tab);
  }

  /** Stop the lessons' kernels. If one is to be spared, so is the latest other. */
  private async stopKernels(spare?: string): Promise<void> {
    const { sessions } = this.app.serviceManager;
    await sessions.refreshRunning();
    const others = [...sessions.running()]
      .filter(({ path }) => path !== spare && this.lessonAt(path))
      .map(({ id, path }) => ({ id, seen: this.trail.lastIndexOf(this.lessonAt(path)?.name ?? "") }))
      .sort((a, b) => b.seen - a.seen);
    await Promise.all(others.slice(spare ? 1 : 0).map(({ id }) => sessions.shutdown(id)));
  }

  private async wake(tab: OpenLesson): Promise<void> {
    try {
      const live = await tab.isLive();
      if (!live && !tab.isAsShipped) {
        return this.offerToRun(tab, "The code in this lesson has been changed, so it has not run by itself.");
      }
      this.greet(tab);
      if (!live) await tab.run();
    } catch (reason) {
      console.warn("voidnb: the lesson was not started", reason);
    } finally {
      delete tab.panel.node.dataset.voidnb;
    }
    if (tab.panel.isDisposed) return;
    tab.whenRead(async () => {
      await ask("finish", { lesson: tab.lesson.name }).catch(console.warn);
      await this.contents.refresh();
    });
  }

  private greet(tab: OpenLesson): void {
    const ahead = this.lesson(this.contents.standing.carryOn);
    if (ahead && tab.lesson === this.lessons[0] && !this.hasMoved) {
      const carryOn = button("voidnb-primary", () => this.go(ahead.name), "Carry on");
      tab.say(`Welcome back. You have got as far as ${ahead.title}.`, carryOn);
    }
  }

  private offerToRun(tab: OpenLesson, why: string): void {
    const run = async () => {
      tab.say();
      await this.inTurn(async () => {
        await this.stopKernels(tab.panel.context.path);
        await tab.startKernel();
      });
      await tab.run();
    };
    const restore = tab.isAsShipped ? "" : button("", () => this.restore(), "Restore this lesson");
    tab.say(why, button("voidnb-primary", run, "Run the lesson"), restore);
  }

  private onStatus(tab: OpenLesson, status: string): void {
    const { node, sessionContext } = tab.panel;
    const ended = status === "dead" || status.endsWith("restarting") || !sessionContext.session;
    if (ended && !node.dataset.voidnb) this.offerToRun(tab, "This lesson has stopped.");
  }

  /** Open a lesson in the place of this one. */
  async go(name: string): Promise<void> {
    this.hasMoved ||= this.open !== null;
    const path = PathExt.join(this.open?.folder ?? (await ask("folder")), name);
    if (this.shell) {
      const options = this.open && { mode: "tab-after", ref: this.open.panel.id };
      await this.app.commands
        .execute("docmanager:open", { path, options })
        .catch(() => this.putBack(path.slice(0, -name.length), name));
    } else {
      await this.open?.save(); // Notebook 7 has one document to a window
      const { baseUrl } = this.app.serviceManager.serverSettings;
      location.assign(URLExt.join(baseUrl, "notebooks", URLExt.encodeParts(path)));
    }
  }

  /** A lesson whose file has been deleted. */
  private async putBack(folder: string, lesson: string): Promise<void> {
    await ask("restore", { folder, lesson });
    await this.app.commands.execute("docmanager:open", { path: PathExt.join(folder, lesson) });
  }

  /** Go to the lesson that led here, or else to the one before. */
  back(): Promise<void> {
    const here = this.open ? this.lessons.indexOf(this.open.lesson) : 0;
    this.trail.pop();
    return this.go(this.trail.at(-1) ?? this.lessons[Math.max(0, here - 1)].name);
  }

  fold(folded: boolean): void {
    this.folded = folded;
    this.open?.fold(folded);
  }

  async restore(): Promise<void> {
    await this.inTurn(async () => {
      const tab = this.open;
      if (!tab) return;
      await tab.save();
      const kept = await ask("restore", { folder: tab.folder, lesson: tab.lesson.name });
      await tab.panel.context.revert();
      await this.rerun(tab);
      if (kept) tab.say(`The lesson is as new. Your changed copy is beside it, as ${kept}.`);
    });
  }

  async startAgain(): Promise<void> {
    const { button } = await showDialog({
      title: "Start the course again?",
      body: "This clears your ticks, your answers and the drill's score. Your own files are kept.",
      buttons: [Dialog.cancelButton(), Dialog.warnButton({ label: "Start again" })],
      defaultButton: 0,
    });
    if (!button.accept) return;
    await this.inTurn(async () => {
      await ask("start-again");
      this.trail.length = 0;
      if (this.open) this.open.panel.node.dataset.voidnb = "starting";
      await this.stopKernels();
      if (this.open?.lesson === this.lessons[0]) await this.rerun(this.open);
      await this.contents.refresh();
    });
    await this.go(this.lessons[0].name);
  }

  private async rerun(tab: OpenLesson): Promise<void> {
    tab.panel.node.dataset.voidnb = "starting";
    tab.say();
    await tab.panel.sessionContext.shutdown();
    await tab.startKernel();
    void this.wake(tab);
  }
}

/** A closed notebook's promises never settle. */
function whileOpen(panel: NotebookPanel, work: Promise<void>): Promise<void> {
  const closed = new Promise<void>((resolve) => panel.disposed.connect(() => resolve()));
  return panel.isDisposed ? Promise.resolve() : Promise.race([work, closed]);
}
