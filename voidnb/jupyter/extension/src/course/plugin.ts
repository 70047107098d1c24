import { ILabShell, type JupyterFrontEndPlugin } from "@jupyterlab/application";
import { ICommandPalette } from "@jupyterlab/apputils";
import { ILauncher } from "@jupyterlab/launcher";
import { INotebookTracker, NotebookActions, type NotebookPanel } from "@jupyterlab/notebook";
import { IStateDB } from "@jupyterlab/statedb";
import { Widget } from "@lumino/widgets";

import { button, element } from "../dom";
import { courseIcon } from "../icons";
import { ask } from "../server";
import { Course } from "./course";
import type { OpenLesson } from "./lesson";

const SHOW_CODE = "voidnb:show-code";

function controls(course: Course, { lesson }: OpenLesson, state: IStateDB): Widget {
  const { next } = lesson;
  const showCode = Object.assign(document.createElement("input"), {
    type: "checkbox",
    role: "switch",
    checked: !course.folded,
    onchange() {
      course.fold(!showCode.checked);
      void state.save(SHOW_CODE, showCode.checked);
    },
  });
  const node = element(
    "div",
    "voidnb-controls",
    lesson === course.lessons[0] ? "" : button("", () => course.back(), "‹ Back"),
    next ? button("voidnb-primary", () => course.go(next), "Next ›") : "",
    element("span", "voidnb-waking", "Starting the lesson…"),
    element("label", "", showCode, "Show code"),
    button("", () => course.restore(), "Restore this lesson"),
  );
  return new Widget({ node });
}

/** Links between lessons go by the course, as Notebook 7 would open a window for each. */
function followLinks(course: Course, panel: NotebookPanel): void {
  const follow = (event: MouseEvent) => {
    const href = (event.target as Element).closest(".jp-MarkdownCell a")?.getAttribute("href");
    if (!href || href.startsWith("#")) return;
    const link = new URL(href, `${location.origin}/${panel.context.path}`);
    const lesson = link.origin === location.origin && course.lessonAt(link.pathname);
    if (!lesson) return;
    event.preventDefault();
    event.stopPropagation();
    void course.go(lesson.name);
  };
  panel.node.addEventListener("click", follow, true);
}

export const coursePlugin: JupyterFrontEndPlugin<void> = {
  id: "voidnb:lessons",
  description: "Makes one course of the lessons, and runs each as it is opened.",
  autoStart: true,
  requires: [INotebookTracker, IStateDB],
  optional: [ILabShell, ILauncher, ICommandPalette],
  // JupyterLab waits for this before it brings back its tabs, so no lesson starts a kernel unasked.
  async activate(
    app,
    notebooks: INotebookTracker,
    state: IStateDB,
    shell: ILabShell | null,
    launcher: ILauncher | null,
    palette: ICommandPalette | null,
  ) {
    const course = new Course(app, shell, await ask("contents"), true);
    void state.fetch(SHOW_CODE).then((shown) => course.fold(!shown));
    const adopt = (panel: NotebookPanel) => {
      const lesson = course.lessonAt(panel.context.path);
      if (!lesson) return;
      panel.contentHeader.insertWidget(0, controls(course, course.adopt(panel, lesson), state));
      followLinks(course, panel);
    };
    notebooks.forEach(adopt);
    notebooks.widgetAdded.connect((_, panel) => adopt(panel));
    // Once cells are run from the menu, an offer to run them is out of date.
    NotebookActions.executionScheduled.connect((_, { notebook }) => {
      const panel = course.open?.panel;
      if (panel?.content === notebook && !panel.node.dataset.voidnb) course.open?.say();
    });
    app.shell.add(course.contents, "left", { rank: 50 });

    const command = "voidnb:course";
    app.commands.addCommand(command, {
      label: (args) => (args.isPalette ? "Open the voidnb Course" : "Course"),
      caption: "Learn voidship combat, or carry on where you left off",
      icon: (args) => (args.isPalette ? undefined : courseIcon),
      execute: () => course.go((course.open?.lesson ?? course.lessons[0]).name),
    });
    launcher?.add({ command, category: "voidnb", rank: 0, categoryRank: -1 } as ILauncher.IItemOptions);
    palette?.addItem({ command, category: "voidnb", args: { isPalette: true } });
  },
};
