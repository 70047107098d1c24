import { createContext } from "preact";
import type { Control, ScreenEvent } from "./nodes";

interface Options {
  /** Only the newest matters, as with typing or a drag. */
  replaces?: boolean;
  passive?: boolean;
}

type StampOf = (id: string) => string | undefined;

/** Sends events one at a time, so that a dragged slider builds no backlog. */
export class Outbox {
  private waiting: (ScreenEvent & Options)[] = [];
  private sent?: ScreenEvent;
  private readonly sender = Math.random().toString(36).slice(2);
  private count = 0;

  constructor(private readonly send: (event: ScreenEvent) => void) {}

  /** Forget what is unanswered, and ask for the screen as it stands. */
  restart(): void {
    this.waiting = [{}];
    this.sent = undefined;
    this.sendNext();
  }

  post(control: Control, value: unknown = null, options: Options = {}): void {
    const last = this.waiting.at(-1);
    if (last?.replaces && last.control === control.id && last.passive === options.passive) this.waiting.pop();
    this.waiting.push({ control: control.id, value, stamp: control.stamp, ...options });
    this.sendNext();
  }

  /** Whether an event from this control is still unanswered. */
  holds(id: string): boolean {
    return this.sent?.control === id || this.waiting.some((event) => event.control === id);
  }

  get isIdle(): boolean {
    return !this.sent && !this.waiting.length;
  }

  /**
   * Take an answer, and say whether it was ours. What waits was meant for the screen that it brings,
   * unless someone else had changed its control `before` that.
   */
  answered(ticket: string | undefined, before: StampOf, after: StampOf): boolean {
    if (!ticket || ticket !== this.sent?.ticket) return false;
    this.sent = undefined;
    for (const event of this.waiting) {
      if (event.control && event.stamp && event.stamp === before(event.control))
        event.stamp = after(event.control);
    }
    this.sendNext();
    return true;
  }

  private sendNext(): void {
    const next = this.sent ? undefined : this.waiting.shift();
    if (!next) return;
    const { replaces: _, ...event } = next;
    this.sent = { ...event, ticket: `${this.sender}-${++this.count}` };
    this.send(this.sent);
  }
}

export const OutboxContext = createContext(new Outbox(() => {}));
