// Bundles each entry into voidnb/static, or into the folder named on the command line.
import { copyFileSync } from "node:fs";
import { build } from "esbuild";

const outdir = process.argv[2] ?? "../voidnb/static";

await build({
  entryPoints: ["src/screen.tsx", "src/notebook.ts", "src/room.ts", "src/page/page.ts", "src/page/worker.ts"],
  outdir,
  entryNames: "[name]",
  bundle: true,
  external: ["./screen.js"], // a seat's page fetches it
  minify: true,
  format: "esm",
  target: "es2022",
  define: { global: "globalThis" }, // plotly.js expects Node's name for it
  loader: { ".css": "text" },
});
copyFileSync("src/theme.css", `${outdir}/theme.css`); // for figures, cards and handouts
