import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { root } from "./run.mjs";

/** What one import from the built package adds to an app: bytes minified and gzipped, without React, and the files in it. */
export async function bundleSize(names, from) {
  const { outputFiles, metafile } = await build({
    stdin: { contents: `export { ${names} } from "${from}";`, resolveDir: root },
    // No tsconfig, so that the name resolves through the package's exports and not to the source.
    tsconfigRaw: {},
    external: ["react", "react-dom", "react/jsx-runtime"],
    define: { "process.env.NODE_ENV": '"production"' },
    format: "esm",
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
    logLevel: "error",
  });
  const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs).filter(([, input]) => input.bytesInOutput);
  return {
    bytes: gzipSync(outputFiles[0].contents, { level: 9 }).length,
    files: new Map(inputs.map(([file, input]) => [file, input.bytesInOutput])),
  };
}
