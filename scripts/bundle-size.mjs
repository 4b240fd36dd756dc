import { gzipSync } from "node:zlib";
import { build as esbuild } from "esbuild";
import { build as vite } from "vite";
import { root } from "./run.mjs";

const REACT = ["react", "react-dom", "react/jsx-runtime"];
const gzipped = (code) => gzipSync(code, { level: 9 }).length;

/** What `source` adds to a Vite app's production build, without React: bytes gzipped, and the files that went in. */
export async function viteSize(source, folder = root) {
  // A path inside the folder, so that imports resolve from there, though no such file exists.
  const entry = `${folder}/size-entry.js`.replaceAll("\\", "/").replaceAll("//", "/");
  const { output } = await vite({
    configFile: false,
    root: folder,
    logLevel: "error",
    mode: "production",
    plugins: [
      { name: "entry", resolveId: (id) => (id === entry ? id : null), load: (id) => (id === entry ? source : null) },
    ],
    build: {
      write: false,
      rolldownOptions: { input: entry, external: REACT, preserveEntrySignatures: "strict", tsconfig: false },
    },
  });
  const files = Object.entries(output[0].modules).flatMap(([file, { renderedLength }]) => (renderedLength ? file : []));
  return { bytes: gzipped(output[0].code), files };
}

/** The same bytes by esbuild, whose minifier does less. */
export async function esbuildSize(source, folder = root) {
  const { outputFiles } = await esbuild({
    stdin: { contents: source, resolveDir: folder },
    // No tsconfig, so that a name resolves through the package's exports and not to the source.
    tsconfigRaw: {},
    external: REACT,
    define: { "process.env.NODE_ENV": '"production"' },
    format: "esm",
    bundle: true,
    minify: true,
    write: false,
    logLevel: "error",
  });
  return gzipped(outputFiles[0].contents);
}
