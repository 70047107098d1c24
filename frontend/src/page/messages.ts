/** What passes between a page and its worker. voidnb/site/program.py is the other end. */
import type { ScreenEvent } from "../nodes";

export interface Parts {
  worker: string;
  frontEnd: string;
  library: string;
  runtime: string;
  isOwnRuntime: boolean;
  packages: string[];
}

export interface Plan {
  cells?: Record<string, string>;
  lesson?: string;
  scenario?: string;
  link?: boolean;
}

export interface ToPython {
  kind: "scenario" | "link" | "cell" | "event" | "idle" | "progress" | "visit" | "finish";
  place?: string;
  text?: string;
  event?: ScreenEvent;
}

export interface FromWorker {
  kind: "fetched" | "started" | "failed" | "show" | "screen" | "ran" | "progress" | "standing";
  place: string;
  text: string;
}

/** The content of a file that was compressed by Python. */
export function unpacked(response: Response, type: string): Response {
  const content = response.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(content, { headers: { "Content-Type": type } });
}
