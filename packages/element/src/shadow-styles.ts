import type { Sheet, StyleTarget } from "#react";

/**
 * The sheets of one shadow root. They are adopted, since a Content Security Policy blocks a `<style>` with no nonce,
 * and the element has none.
 */
export class ShadowStyles {
  readonly #root: ShadowRoot;
  readonly #sheets = new Map<string, string>();
  /** Where a DOM has no adopted sheets, as jsdom has none, the components draw `<style>` elements. */
  readonly target: StyleTarget;

  constructor(root: ShadowRoot) {
    this.#root = root;
    this.target = root.adoptedStyleSheets ? { adopt: (sheet) => this.#add(sheet) } : {};
  }

  /** A root that moves to another document loses its sheets. */
  restore(): void {
    if (this.#sheets.size > 0 && this.#root.adoptedStyleSheets.length === 0) {
      for (const css of this.#sheets.values()) this.#adopt(css);
    }
  }

  #add({ id, css }: Sheet): void {
    if (this.#sheets.has(id)) return;
    this.#sheets.set(id, css);
    this.#adopt(css);
  }

  #adopt(css: string): void {
    const sheet = new (this.#root.ownerDocument.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(css);
    this.#root.adoptedStyleSheets = [...this.#root.adoptedStyleSheets, sheet];
  }
}
