import { ILabShell, ILayoutRestorer, type JupyterFrontEndPlugin } from "@jupyterlab/application";
import { ICommandPalette, MainAreaWidget, WidgetTracker } from "@jupyterlab/apputils";
import { PathExt } from "@jupyterlab/coreutils";
import { ABCWidgetFactory, type DocumentRegistry, DocumentWidget } from "@jupyterlab/docregistry";
import { IDefaultFileBrowser } from "@jupyterlab/filebrowser";
import { ILauncher } from "@jupyterlab/launcher";
import { UUID } from "@lumino/coreutils";

import { coursePlugin } from "./course/plugin";
import { scenarioIcon, shipIcon } from "./icons";
import { LiveTab } from "./tab";

const category = "voidnb";

const newTabs: JupyterFrontEndPlugin<void> = {
  id: "voidnb:new",
  description: "Starts a battle or a scenario in a tab, with no file behind it.",
  autoStart: true,
  optional: [ILabShell, ILauncher, ICommandPalette, ILayoutRestorer, IDefaultFileBrowser],
  activate(
    app,
    shell?: ILabShell,
    launcher?: ILauncher,
    palette?: ICommandPalette,
    restorer?: ILayoutRestorer,
    browser?: IDefaultFileBrowser,
  ) {
    if (!shell) {
      return; // Notebook 7 has one document to a window, and no room for a tab
    }
    const tiles = [
      { page: "battle", label: "New Battle", caption: "Choose a battle, and fight it", icon: shipIcon },
      {
        page: "scenario",
        label: "New Scenario",
        caption: "Build an encounter of your own",
        icon: scenarioIcon,
      },
    ];
    tiles.forEach(({ page, label, caption, icon }, index) => {
      const command = `voidnb:${page}`;
      const tracker = new WidgetTracker<MainAreaWidget<LiveTab>>({ namespace: `voidnb-${page}` });
      app.commands.addCommand(command, {
        label,
        caption,
        icon: (args) => (args.isPalette ? undefined : icon),
        execute: async (args) => {
          const folder = (args.cwd as string) ?? browser?.model.path ?? "";
          const path = (args.path as string) ?? PathExt.join(folder, `voidnb-${UUID.uuid4()}`);
          const content = new LiveTab(app.serviceManager, path, label, page);
          const tab = new MainAreaWidget({ content });
          tab.toolbar.hide();
          tab.id = PathExt.basename(path);
          tab.node.dataset.path = path;
          const name = () =>
            Object.assign(tab.title, { label: JSON.parse(content.bookmark).title ?? label, icon });
          content.bookmark = (args.bookmark as string) ?? "{}";
          content.onBookmark = (bookmark) => {
            content.bookmark = bookmark;
            name();
            void tracker.save(tab);
          };
          name();
          shell.add(tab, "main");
          await tracker.add(tab);
          return tab;
        },
      });
      void restorer?.restore(tracker, {
        command,
        args: (tab) => ({ path: tab.node.dataset.path, bookmark: tab.content.bookmark }),
        name: (tab) => tab.id,
      });
      launcher?.add({ command, category, rank: index + 1, categoryRank: -1 } as ILauncher.IItemOptions);
      palette?.addItem({ command, category, args: { isPalette: true } });
    });
  },
};

const voidFiles: JupyterFrontEndPlugin<void> = {
  id: "voidnb:files",
  description: "Opens a .void file as a live bridge, or in the scenario builder.",
  autoStart: true,
  optional: [ILayoutRestorer],
  activate(app, restorer?: ILayoutRestorer) {
    class LiveFactory extends ABCWidgetFactory<DocumentWidget> {
      page = "";

      protected createNewWidget(context: DocumentRegistry.Context): DocumentWidget {
        // The kernel reads the file. JupyterLab's own copy must never be saved over it.
        context.model.readOnly = true;
        const { path } = context;
        const content = new LiveTab(
          app.serviceManager,
          `${path}.${this.page}`,
          PathExt.basename(path),
          this.page,
          path,
        );
        context.pathChanged.connect((_, to) => content.renamed(to), content);
        return new DocumentWidget({ context, content });
      }
    }
    app.docRegistry.addFileType({
      name: "void",
      displayName: "voidnb scenario",
      extensions: [".void"],
      mimeTypes: ["text/x-yaml"],
      icon: shipIcon,
    });
    const ways = [
      { page: "battle", name: "Bridge", icon: shipIcon, defaultFor: ["void"] },
      { page: "scenario", name: "Scenario Builder", icon: scenarioIcon, defaultFor: [] },
    ];
    for (const { page, name, icon, defaultFor } of ways) {
      // As base64, a file opens whatever its encoding.
      const factory = new LiveFactory({
        name,
        defaultFor,
        fileTypes: ["void"],
        modelName: "base64",
        readOnly: true,
      });
      factory.page = page;
      app.docRegistry.addWidgetFactory(factory);
      const tracker = new WidgetTracker<DocumentWidget>({ namespace: `voidnb-${page}-file` });
      factory.widgetCreated.connect((_, tab) => {
        tab.title.icon = icon;
        tab.toolbar.hide();
        tab.context.pathChanged.connect(() => void tracker.save(tab));
        void tracker.add(tab);
      });
      void restorer?.restore(tracker, {
        command: "docmanager:open",
        args: (tab) => ({ path: tab.context.path, factory: name }),
        name: (tab) => tab.context.path,
      });
    }
  },
};

const saving: JupyterFrontEndPlugin<void> = {
  id: "voidnb:save",
  description: "Gives Ctrl+S to a tab's own Save, wherever the keyboard is, as after a rename.",
  autoStart: true,
  activate({ commands, shell }) {
    const current = () => {
      const content = (shell.currentWidget as MainAreaWidget | null)?.content;
      return content instanceof LiveTab ? content : undefined;
    };
    const mark = () => document.body.classList.toggle("voidnb-in-tab", current() !== undefined);
    shell.currentChanged?.connect(mark);
    commands.addCommand("voidnb:save", { execute: () => current()?.save() });
    commands.addKeyBinding({ command: "voidnb:save", keys: ["Accel S"], selector: "body.voidnb-in-tab" });
  },
};

export default [coursePlugin, newTabs, voidFiles, saving];
