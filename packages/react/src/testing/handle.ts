import { fireEvent, getConfig } from "@testing-library/dom";
import { settle } from "./waiting.ts";

/** A rendered board, as the drivers reach it: by roles and `data-` attributes, which no label changes. */
export interface Handle {
  /** The board's outer element. */
  readonly element: HTMLElement;
  /** The first match inside the board. Throws, naming `what` it is, if there is none. */
  get(selector: string, what: string): HTMLElement;
  /** Every match inside the board, or inside its first part of that name. */
  all(selector: string, part?: string): HTMLElement[];
  /** A `data-` attribute of the outer element. Throws if a notice stands in the game's place. */
  fact(name: string): string | undefined;
  /** The grid cell whose `data-square` is `id`. */
  square(id: string): HTMLElement;
  click(target: Element): Promise<void>;
  /** Focuses `target` and presses a key on it. */
  press(target: HTMLElement, key: string): Promise<void>;
  /** Clicks the button whose `data-command` is `name`. */
  command(name: string): Promise<void>;
}

function findBoard(container: ParentNode, game: string): HTMLElement {
  const selector = `[data-gridplay="${game}"]`;
  const { shadowRoot } = container as Partial<Element>;
  const around = (container as Partial<Element>).closest?.(selector);
  const inside = [...(shadowRoot ?? container).querySelectorAll(selector)];
  const found = around ? [around] : inside.filter((board) => !board.parentElement?.closest(selector));
  if (found.length === 1) return found[0] as HTMLElement;
  throw new Error(`Expected one ${game} board in the element, and found ${found.length}.`);
}

/** It settles first too: a play function starts before the effects that set a new board's match going. */
async function interact(fire: () => void): Promise<void> {
  await settle();
  fire();
  await settle();
}

export function createHandle(container: ParentNode, game: string): Handle {
  const element = findBoard(container, game);

  // An app may put another board, such as a thumbnail, among the parts.
  const isOwn = (found: Element): boolean => (found.closest("[data-can-act]") ?? element) === element;

  function all(selector: string, part?: string): HTMLElement[] {
    const scope = part ? all(`[data-part="${part}"]`)[0] : element;
    return [...(scope?.querySelectorAll<HTMLElement>(selector) ?? [])].filter(isOwn);
  }

  function lack(what: string): Error {
    const alert = all('.gp-alert[role="alert"]')[0]?.textContent;
    return new Error(`The ${game} board has no ${what}.${alert ? ` It says: ${alert}` : ""}`);
  }

  function get(selector: string, what: string): HTMLElement {
    const [found] = all(selector);
    if (!found) throw lack(what);
    return found;
  }

  function fact(name: string): string | undefined {
    if (all('[data-part="announcer"]').length === 0) throw lack("game");
    return element.dataset[name];
  }

  async function click(target: Element): Promise<void> {
    await interact(() => fireEvent.click(target));
  }

  return {
    element,
    get,
    click,
    all,
    fact,
    square: (id) => get(`[role="gridcell"][data-square=${JSON.stringify(id)}]`, `square ${id}`),
    command: async (name) => click(get(`button[data-command="${name}"]`, `"${name}" button`)),
    press: (target, key) =>
      interact(() => {
        getConfig().eventWrapper(() => target.focus());
        fireEvent.keyDown(target, { key });
        fireEvent.keyUp(target, { key });
      }),
  };
}
