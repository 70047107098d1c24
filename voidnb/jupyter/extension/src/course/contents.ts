import { Widget } from "@lumino/widgets";

import { button, element } from "../dom";
import { courseIcon } from "../icons";
import { ask, type Lesson, type Standing } from "../server";
import type { Course } from "./course";

const NOTHING_YET: Standing = { done: [], solved: {}, carryOn: null, drill: "" };

/** The side panel that lists the lessons, and ticks those that are done. */
export class Contents extends Widget {
  standing = NOTHING_YET;
  private drawn = "";

  constructor(private readonly course: Course) {
    super({ node: element("nav", "voidnb-contents") });
    this.id = "voidnb-contents";
    this.node.ariaLabel = "Course";
    Object.assign(this.title, { icon: courseIcon, caption: "Course" });
  }

  protected onBeforeShow(): void {
    void this.refresh();
  }

  async refresh(): Promise<void> {
    let trouble = "";
    try {
      this.standing = await ask("standing");
    } catch (reason) {
      trouble = (reason as Error).message;
    }
    const drawn = JSON.stringify([this.standing, trouble, this.course.open?.lesson.name]);
    if (drawn !== this.drawn) this.draw(trouble);
    this.drawn = drawn;
  }

  private draw(trouble: string): void {
    const { course, standing } = this;
    const [done, total] = [standing.done.length, course.lessons.length];
    const ahead = course.lesson(standing.carryOn);
    const carryOn = (to: Lesson) =>
      button("voidnb-primary", () => course.go(to.name), "Carry on", element("small", "", to.title));
    const rows = course.lessons.flatMap((lesson, index) => {
      const opensSection = lesson.section && lesson.section !== course.lessons[index - 1]?.section;
      return [...(opensSection ? [element("h3", "", lesson.section)] : []), this.row(lesson)];
    });
    const scrolled = this.node.querySelector(".voidnb-list")?.scrollTop ?? 0;
    const list = element("div", "voidnb-list", ...rows);
    this.node.replaceChildren(
      element("h2", "", "Course", element("small", "", `${done} of ${total} done`)),
      Object.assign(element("progress", ""), { max: total, value: done, ariaLabel: "Lessons done" }),
      ahead && ahead !== course.open?.lesson ? carryOn(ahead) : "",
      list,
      element(
        "footer",
        "",
        element("span", "", trouble || standing.drill),
        button("", () => course.startAgain(), "Start again"),
      ),
    );
    list.scrollTop = scrolled;
    list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  private row(lesson: Lesson): HTMLElement {
    const done = this.standing.done.includes(lesson.name);
    const solved = this.standing.solved[lesson.name];
    const row = button(
      "voidnb-row",
      () => this.course.go(lesson.name),
      element("span", "voidnb-tick", done ? "✓" : ""),
      element("span", "", lesson.title),
      element("small", "", solved && !done ? `${solved} of ${lesson.exercises.length}` : ""),
    );
    if (lesson === this.course.open?.lesson) row.ariaCurrent = "page";
    return row;
  }
}
