import type { Cell, ICodeCellModel } from "@jupyterlab/cells";
import { NotebookActions, type NotebookPanel } from "@jupyterlab/notebook";
import { PromiseDelegate } from "@lumino/coreutils";
import { Widget } from "@lumino/widgets";

import { element } from "../dom";
import type { Lesson } from "../server";
import { explainTerms, markTerms } from "./terms";

const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";

const source = (cell: Cell) => cell.model.sharedModel.getSource().trim();

/** A lesson in its notebook: how it looks, and how it is brought to life. */
export class OpenLesson {
  private readonly banner = new Widget({ node: element("div", "voidnb-banner") });
  private readonly room = new PromiseDelegate<void>();
  private readonly marked = new WeakSet<Cell>();

  constructor(
    readonly panel: NotebookPanel,
    readonly folder: string,
    readonly lesson: Lesson,
    private folded: boolean,
  ) {
    panel.addClass("voidnb-lesson");
    panel.node.dataset.voidnb = "starting";
    // Hold the kernel back until the course has made room for it. The preference `shouldStart: false`
    // would too, but ipywidgets never serves a notebook that became ready without a kernel.
    const initialize = panel.sessionContext.initialize.bind(panel.sessionContext);
    panel.sessionContext.initialize = () => this.room.promise.then(initialize);
    panel.contentHeader.addWidget(this.banner);
    this.say();
    this.fold(folded);
    explainTerms(panel.node);
    panel.content.modelContentChanged.connect(() => this.fold(this.folded));
    void panel.context.ready.then(() => this.fold(this.folded));
    // A double click on a word would otherwise turn its paragraph into Markdown.
    const keepProse = (event: Event) => {
      if (this.folded && (event.target as Element).closest(".jp-MarkdownCell")) event.stopPropagation();
    };
    panel.node.addEventListener("dblclick", keepProse, true);
  }

  private get codeCells(): Cell[] {
    return this.panel.content.widgets.filter((cell) => cell.model.type === "code" && source(cell));
  }

  /** Anyone can name a file like a lesson, so only the code that voidnb ships may run unasked. */
  get isAsShipped(): boolean {
    return JSON.stringify(this.codeCells.map(source)) === JSON.stringify(this.lesson.code);
  }

  /** Folding hides the shipped code, and the keys that edit cells. Any other code stays in sight. */
  fold(folded: boolean): void {
    this.folded = folded;
    this.panel.toggleClass("voidnb-folded", folded);
    this.panel.toolbar.setHidden(folded);
    for (const cell of this.panel.content.widgets) {
      const isCode = cell.model.type === "code";
      const wanted = (cell.model.getMetadata("tags") as string[] | undefined)?.includes("show-code");
      const hide = folded && (!isCode || (!wanted && this.lesson.code.includes(source(cell))));
      cell.toggleClass("voidnb-no-code", hide && isCode);
      cell.node.toggleAttribute("data-lm-suppress-shortcuts", hide);
      if (!isCode && !this.marked.has(cell)) {
        this.marked.add(cell);
        markTerms(cell.node, this.lesson.name);
      }
    }
  }

  /** Show a line above the lesson, or with nothing to say, take it away. */
  say(...line: (Node | string)[]): void {
    this.banner.node.replaceChildren(...line);
    this.banner.setHidden(!line.length);
    this.panel.contentHeader.fit();
  }

  async startKernel(): Promise<void> {
    const context = this.panel.sessionContext;
    this.room.resolve();
    await context.ready;
    if (!context.session?.kernel) await context.startKernel();
    await context.ready;
  }

  /** Whether it has run to its end on this kernel, as after a reload or Back. */
  async isLive(): Promise<boolean> {
    const kernel = this.panel.sessionContext.session?.kernel;
    const reply = await kernel?.requestCommInfo({ target_name: "jupyter.widget" });
    const held = reply?.content.status === "ok" ? reply.content.comms : {};
    const cells = this.codeCells.map((cell) => (cell.model as ICodeCellModel).toJSON());
    const shown = cells
      .flatMap((cell) => cell.outputs)
      .flatMap((output) => (output.data as Record<string, { model_id: string }>)?.[WIDGET_VIEW] ?? []);
    const ran = cells.every((cell) => cell.execution_count);
    return ran && shown.length > 0 && shown.every((view) => view.model_id in held);
  }

  async run(): Promise<void> {
    const { panel } = this;
    panel.node.dataset.voidnb = "running";
    try {
      await NotebookActions.runCells(panel.content, this.codeCells, panel.sessionContext);
      // Saved outputs name their widgets, which is how a reloaded page finds them again.
      await this.save();
    } finally {
      delete panel.node.dataset.voidnb;
    }
  }

  async save(): Promise<void> {
    const { context, isDisposed } = this.panel;
    if (!isDisposed && context.model.dirty && context.contentsModel?.writable) await context.save();
  }

  /** Call back when the reader reaches the last cell. */
  whenRead(callback: () => void): void {
    const last = this.panel.content.widgets.at(-1);
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) {
        observer.disconnect();
        callback();
      }
    });
    if (last) observer.observe(last.node);
  }
}
