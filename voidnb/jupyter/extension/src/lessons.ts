import { Notification } from '@jupyterlab/apputils';
import { PathExt, URLExt } from '@jupyterlab/coreutils';
import { NotebookActions, NotebookPanel } from '@jupyterlab/notebook';
import { ServerConnection } from '@jupyterlab/services';

const WIDGET_VIEW = 'application/vnd.jupyter.widget-view+json';

/** Call voidnb/jupyter/server.py. */
export async function ask(question: string, body: object = {}): Promise<any> {
  const settings = ServerConnection.makeSettings();
  const url = URLExt.join(settings.baseUrl, 'voidnb', question);
  const response = await ServerConnection.makeRequest(url, { method: 'POST', body: JSON.stringify(body) }, settings);
  if (!response.ok) {
    throw await ServerConnection.ResponseError.create(response);
  }
  return response.json();
}

function codeCells(panel: NotebookPanel) {
  return panel.content.widgets.filter(cell => cell.model.type === 'code');
}

function code(panel: NotebookPanel): string[] {
  return codeCells(panel).map(cell => cell.model.sharedModel.getSource());
}

/** Whether every widget in the notebook's outputs is one that its kernel still holds, as after a reload. */
async function isLive(panel: NotebookPanel): Promise<boolean> {
  const reply = await panel.sessionContext.session!.kernel!.requestCommInfo({ target_name: 'jupyter.widget' });
  const held = reply.content.status === 'ok' ? reply.content.comms : {};
  const shown = codeCells(panel)
    .flatMap(cell => cell.model.toJSON().outputs as any[])
    .flatMap(output => output.data?.[WIDGET_VIEW]?.model_id ?? []);
  return shown.length > 0 && shown.every(id => id in held);
}

async function run(panel: NotebookPanel): Promise<void> {
  panel.node.dataset.voidnb = 'running';
  try {
    await NotebookActions.runCells(panel.content, codeCells(panel), panel.sessionContext);
    // Saved outputs name their widgets, which is how a reloaded page finds them again.
    if (!panel.isDisposed && panel.context.contentsModel?.writable) {
      await panel.context.save();
    }
  } finally {
    delete panel.node.dataset.voidnb;
  }
}

/** Run a lesson as it opens, but only if its code is what voidnb ships: anyone can name a file like a lesson. */
export async function wake(panel: NotebookPanel): Promise<void> {
  panel.node.dataset.voidnb = 'checking';
  try {
    await panel.context.ready;
    const name = PathExt.basename(panel.context.path);
    const checked = code(panel);
    const { lesson, unchanged } = await ask('lesson', { name, code: checked });
    if (!lesson) {
      return;
    }
    await panel.sessionContext.ready;
    // A kernel left behind by each of thirty lessons would fill a laptop's memory, or Binder's.
    panel.sessionContext.kernelPreference = { ...panel.sessionContext.kernelPreference, shutdownOnDispose: true };
    if (!panel.sessionContext.session?.kernel || (await isLive(panel))) {
      return;
    }
    if (unchanged && JSON.stringify(code(panel)) === JSON.stringify(checked)) {
      await run(panel);
    } else {
      const id = Notification.info(`The code in ${name} has been changed, so its pictures are not live until it is run.`, {
        autoClose: false,
        actions: [{ label: 'Run the lesson', displayType: 'accent', callback: () => void run(panel) }]
      });
      panel.disposed.connect(() => Notification.dismiss(id));
    }
  } catch (reason) {
    console.warn('voidnb: the lesson was not started', reason);
  } finally {
    delete panel.node.dataset.voidnb;
  }
}
