/** Starts Pyodide, gives it voidnb, and passes messages in and out. The first message is the page's `Parts`. */
import { type FromWorker, type Parts, unpacked } from "./messages";

/** The part of Pyodide that we use. */
interface Pyodide {
  FS: { mkdirTree(path: string): void; writeFile(path: string, text: string): void };
  loadedPackages: Record<string, string>;
  pyimport(name: "importlib"): { invalidate_caches(): void };
  pyimport(name: string): { Program(out: typeof post): { hear(message: string): void } };
}

const HOME = "/library";

const post = (kind: FromWorker["kind"], place = "", text = "") => postMessage({ kind, place, text });
const fail = (error: unknown) => post("failed", "", String(error));

let fetched = 0;

async function count(response: Response): Promise<void> {
  const reader = response.body?.getReader();
  for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
    fetched += piece.value.length;
    post("fetched", "", String(fetched));
  }
}

/** Pyodide reports no progress, and waits for ever if its largest file fails, so its fetches are watched. */
function watchFetches({ isOwnRuntime }: Parts): void {
  const plain = fetch;
  globalThis.fetch = async (address, options) => {
    const isPacked = isOwnRuntime && String(address).endsWith(".wasm");
    try {
      const answer = await plain(isPacked ? `${address}.bin` : address, options);
      if (!answer.ok) throw new Error(`${answer.status} for ${answer.url}`);
      const response = isPacked ? unpacked(answer, "application/wasm") : answer;
      count(response.clone()).catch(fail);
      return response;
    } catch (error) {
      fail(error);
      throw error;
    }
  };
}

async function startPython({ runtime, packages }: Parts): Promise<Pyodide> {
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  const env = { VOIDNB_HOST: "page", PYTHONPATH: HOME };
  const pyodide: Pyodide = await loadPyodide({ indexURL: runtime, packages, env });
  const missing = packages.find((name) => !(name in pyodide.loadedPackages));
  if (missing) throw new Error(`${missing} did not load`);
  return pyodide;
}

async function start(parts: Parts) {
  watchFetches(parts);
  const [pyodide, files] = await Promise.all([
    startPython(parts),
    fetch(parts.library).then((response) => unpacked(response, "application/json").json()),
  ]);
  for (const [name, text] of Object.entries<string>(files)) {
    const path = `${HOME}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, text);
  }
  pyodide.pyimport("importlib").invalidate_caches();
  post("started");
  return pyodide.pyimport("voidnb.site.program").Program(post);
}

self.onmessage = ({ data }) => {
  const program = start(data);
  program.catch(fail);
  self.onmessage = (message) => program.then((ready) => ready.hear(JSON.stringify(message.data))).catch(fail);
};
