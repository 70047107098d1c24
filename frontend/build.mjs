// Bundles each entry into voidnb/static, or into the folder named on the command line.
import { build } from "esbuild";

await build({
  entryPoints: ["src/screen.tsx", "src/notebook.ts"],
  outdir: process.argv[2] ?? "../voidnb/static",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  define: { global: "globalThis" }, // plotly.js expects Node's name for it
  loader: { ".css": "text" },
});
