import { join } from "node:path";
import { Application, Converter, ReflectionFlag, ReflectionKind } from "typedoc";
import { entries } from "../entries.mjs";
import { root } from "../run.mjs";
import { Source } from "./source.mjs";
import { referenceTheme, UNEXPORTED } from "./theme.mjs";
import { findUncommented } from "./uncommented.mjs";

const GRIDPLAY = {
  files: new Map(
    [...entries].flatMap(([name, module]) =>
      name.startsWith("gridplay/") ? [[name, join(root, "packages", `${module}.ts`)]] : [],
    ),
  ),
  tsconfig: join(root, "tsconfig.build.json"),
  out: join(root, "docs/reference"),
};

/** Gives each entry's module the name of its page, and gathers the types that no entry exports in a last one. */
function arrangeModules(context, files) {
  const { project } = context;
  const modules = project.getChildrenByKind(ReflectionKind.Module);
  const unexported = context.createDeclarationReflection(ReflectionKind.Module, undefined, undefined, UNEXPORTED);
  for (const [index, entry] of [...files.keys()].entries()) {
    modules[index].name = entry.replace("gridplay/", "").replace("/", "-");
    for (const own of modules[index].getChildrenByKind(ReflectionKind.Module))
      project.mergeReflections(own, unexported);
  }
}

/** Writes a page for each entry in `files`, which maps its name to its source. Returns the names that lack a comment. */
export async function writeReference({ files, tsconfig, out } = GRIDPLAY) {
  const app = await Application.bootstrapWithPlugins({
    entryPoints: [...files.values()],
    tsconfig,
    out,
    plugin: ["typedoc-plugin-markdown", "typedoc-plugin-missing-exports"],
    theme: "gridplay",
    router: "module",
    readme: "none",
    logLevel: "Error",
    alwaysCreateEntryPointModule: true,
    sortEntryPoints: false,
    sort: ["source-order"],
    skipErrorChecking: true,
    excludeExternals: true,
    disableSources: true,
    expandObjects: true,
    expandParameters: true,
  });
  const source = new Source(app.converter);
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, (context) => arrangeModules(context, files));
  // The plugin leaves a parameter's default out of a signature, and the parameter would then look required.
  app.converter.on(Converter.EVENT_RESOLVE, (_, each) => {
    if (each.isParameter() && each.defaultValue) each.setFlag(ReflectionFlag.Optional);
  });
  app.renderer.defineTheme("gridplay", referenceTheme(source, [...files.keys()]));
  const project = await app.convert();
  if (project) await app.generateOutputs(project);
  if (app.logger.hasErrors()) throw new Error("TypeDoc could not write the reference.");
  const exported = project.children.flatMap((module) => (module.name === UNEXPORTED ? [] : module.children));
  return findUncommented(exported, source);
}
