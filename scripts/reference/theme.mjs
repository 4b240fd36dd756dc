import Slugger from "github-slugger";
import { ReflectionKind } from "typedoc";
import { MarkdownTheme } from "typedoc-plugin-markdown";
import { describe } from "./describe.mjs";
import { indexPage } from "./index-page.mjs";

/** The page of the types that public signatures use and no entry exports. */
export const UNEXPORTED = "types";

const byName = (one, other) => one.name.localeCompare(other.name, "en", { sensitivity: "base" });
const linksTo = (names, context) => names.map((each) => `[${each.name}](${context.urlTo(each)})`).join(", ");

/** A page's sections, in the order in which a reader needs them. A name goes to the first that takes it. */
const SECTIONS = {
  Components: (reflection, source) => source.propNamesOf(reflection),
  Hooks: ({ name }) => /^use[A-Z]/.test(name),
  Functions: (reflection) => reflection.kindOf(ReflectionKind.Function),
  Constants: (reflection) => reflection.kindOf(ReflectionKind.Variable),
  Classes: (reflection) => reflection.kindOf(ReflectionKind.Class),
  Labels: ({ name }) => name.endsWith("Labels"),
  Types: () => true,
};

/**
 * The plugin's own theme gives each method a chapter and shows no props under a component. This one has a short section
 * for each name. `entries` are the names of the entries, in the order of their modules.
 */
export function referenceTheme(source, entries) {
  const sectionOf = (reflection) => {
    const target = reflection.isReference() ? reflection.getTargetReflectionDeep() : reflection;
    return Object.keys(SECTIONS).find((title) => SECTIONS[title](target, source));
  };

  return class extends MarkdownTheme {
    #anchors = new Map();
    #sluggers = new Map();
    /** The unexported types that some page has linked to. That page is written last, and has only these. */
    #linked = new Set();

    #anchorOf(reflection) {
      const { parent, name } = reflection;
      if (!this.#sluggers.has(parent)) {
        this.#sluggers.set(parent, new Slugger());
        if (parent.name !== UNEXPORTED) for (const each of this.#namesIn(parent)) this.#anchorOf(each);
      }
      if (!this.#anchors.has(reflection)) this.#anchors.set(reflection, this.#sluggers.get(parent).slug(name));
      return this.#anchors.get(reflection);
    }

    #namesIn({ children }) {
      return Object.keys(SECTIONS).flatMap((title) =>
        children.filter((each) => sectionOf(each) === title).sort(byName),
      );
    }

    getRenderContext(page) {
      const context = super.getRenderContext(page);
      context.urlTo = (reflection) => {
        const { parent } = reflection;
        if (!parent.kindOf(ReflectionKind.Module)) return context.urlTo(parent);
        if (parent.name === UNEXPORTED) this.#linked.add(reflection);
        return `${parent === page.model ? "" : `${parent.name}.md`}#${this.#anchorOf(reflection)}`;
      };
      return context;
    }

    reflectionTemplate = (page) => {
      const context = this.getRenderContext(page);
      if (page.model.isProject()) {
        const namesIn = (module) => linksTo(module.children.toSorted(byName), context);
        return indexPage(page.model.children, entries, namesIn, source);
      }
      const entry = entries[page.project.children.indexOf(page.model)];
      return (entry ? this.#entryPage(entry, page.model, context) : this.#unexportedPage(context)).join("\n\n");
    };

    #entryPage(entry, module, context) {
      const sections = [];
      const contents = [];
      for (const title of Object.keys(SECTIONS)) {
        const names = this.#namesIn(module).filter((each) => sectionOf(each) === title);
        if (names.length === 0) continue;
        contents.push(`- **${title}:** ${linksTo(names, context)}`);
        sections.push(`## ${title}`, ...names.map((each) => `### ${each.name}\n\n${describe(each, context, source)}`));
      }
      return [`# ${entry}`, contents.join("\n"), ...sections];
    }

    #unexportedPage(context) {
      // Describing one may link to more, which the loop then reaches.
      const texts = new Map();
      for (const each of this.#linked) texts.set(each, describe(each, context, source));
      const names = [...texts.keys()].sort(byName);
      return [
        "# Other types",
        "Public signatures use these types, but no entry exports them. Their names may change in any release.",
        linksTo(names, context),
        ...names.map((each) => `## ${each.name}\n\n${texts.get(each)}`),
      ];
    }
  };
}
