import { URLExt } from "@jupyterlab/coreutils";
import { ServerConnection } from "@jupyterlab/services";

/** As in voidnb/jupyter/contents.py. */
export interface Lesson {
  name: string;
  title: string;
  section: string;
  next: string | null;
  code: string[];
  exercises: string[];
}

export interface Standing {
  done: string[];
  solved: Record<string, number>;
  carryOn: string | null;
  drill: string;
}

interface Answers {
  contents: Lesson[];
  folder: string;
  root: string;
  restore: string | null;
  standing: Standing;
  visit: null;
  finish: null;
  terms: string;
  "start-again": null;
}

/** Call voidnb/jupyter/server.py. */
export async function ask<Question extends keyof Answers>(
  question: Question,
  about: { folder?: string; lesson?: string; html?: string } = {},
): Promise<Answers[Question]> {
  const settings = ServerConnection.makeSettings();
  const url = URLExt.join(settings.baseUrl, "voidnb", question);
  const request = { method: "POST", body: JSON.stringify(about) };
  const response = await ServerConnection.makeRequest(url, request, settings);
  if (!response.ok) {
    throw await ServerConnection.ResponseError.create(response);
  }
  return response.json();
}
