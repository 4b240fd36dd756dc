/** A style sheet. The build makes one of each `.css` file, in a `.css.generated.ts` beside it. */
export interface Sheet {
  /** Sheets with the same id have the same rules. */
  readonly id: string;
  readonly css: string;
}

/**
 * Gives `--gp-*` variables to the elements whose `data-variables` is the sheet's id. A `style` attribute would be
 * blocked in a server's markup under a Content Security Policy. A page keeps each sheet, so this suits only values
 * that seldom change, such as a board's shape.
 */
export function variablesSheet(variables: Readonly<Record<string, number>>): Sheet {
  const entries = Object.entries(variables).map(([name, value]) => [name, Number(value.toFixed(5))] as const);
  const id = `gridplay-${entries.flat().join("-")}`;
  const declarations = entries.map(([name, value]) => `--gp-${name}:${value}`);
  return { id, css: `[data-variables="${id}"]{${declarations.join(";")}}` };
}
