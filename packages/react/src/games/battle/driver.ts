import { fireEvent } from "@testing-library/dom";
import { type BoardDriver, createBoardDriver } from "../../testing/board-driver.ts";
import { createHandle } from "../../testing/handle.ts";
import { settle } from "../../testing/waiting.ts";

/** A member as its card shows it. */
export interface BattleMemberFacts {
  /** The name of its class, whatever the labels call it. */
  readonly type: string;
  /** 0 if it is dead. */
  readonly health: number;
  /** 0 for a class that has none. */
  readonly mana: number;
}

/** Steps and reads a rendered `BattleLog`. Members are named by team and number, such as `"A1"`. */
export interface BattleDriver extends BoardDriver {
  /** A team's members, as they stand now or at the chosen line. */
  team(team: "A" | "B"): BattleMemberFacts[];
  /** The round in the heading. */
  round(): number;
  /** Who acted in the turn shown; null before the first. */
  actor(): string | null;
  /** The members whose health that turn changed. */
  targets(): string[];
  /** The lines that are in the DOM: all of a log of up to 120, and otherwise those near the view. */
  lines(): string[];
  /** How many lines the log has, after the filter. */
  lineCount(): number;
  /** Chooses a line of the filtered log, counted from 1, however far from the view it is. */
  chooseLine(line: number): Promise<void>;
  /** Goes back to the end of the log and to the present teams. */
  showLatest(): Promise<void>;
  /** Shows only one member's turns in the log. With null, it shows all turns again. */
  filter(member: string | null): Promise<void>;
}

/** A driver for the one `BattleLog` or `Battle.Root` in or around `element`. */
export function battleDriver(element: ParentNode): BattleDriver {
  const handle = createHandle(element, "battle");
  const { get, all, click, press } = handle;
  const log = (): HTMLElement => get('[data-part="moves"] [role="listbox"]', "log");
  const rows = (): HTMLElement[] => [...log().querySelectorAll<HTMLElement>('[role="option"]')];
  const numberIn = (at: Element | null | undefined, name: string): number => Number(at?.getAttribute(name) ?? 0);
  const lineCount = (): number => numberIn(rows()[0], "aria-setsize");
  const idOf = (card: HTMLElement): string => card.dataset.square as string;
  const turns = (): string | undefined => handle.fact("turns");

  async function chooseLine(line: number): Promise<void> {
    if (!Number.isInteger(line) || line < 1 || line > lineCount()) {
      throw new Error(`The log has ${lineCount()} lines, and no line ${line}.`);
    }
    await press(log(), line <= lineCount() / 2 ? "Home" : "End");
    // Choosing a row brings in those around it, so the way to a far one is through the nearest that is drawn.
    while (numberIn(log().querySelector('[aria-selected="true"]'), "aria-posinset") !== line) {
      const drawn = rows();
      const offset = line - numberIn(drawn[0], "aria-posinset");
      await click(drawn[Math.max(0, Math.min(offset, drawn.length - 1))] as HTMLElement);
    }
  }

  return {
    ...createBoardDriver(handle, turns),
    team: (team) =>
      [
        ...get('[data-part="board"]', "teams").querySelectorAll<HTMLElement>(`[role="gridcell"][data-team="${team}"]`),
      ].map((card) => {
        const vital = (name: string): number => numberIn(card.querySelector(`[data-vital="${name}"]`), "aria-valuenow");
        return { type: card.dataset.holds as string, health: vital("health"), mana: vital("mana") };
      }),
    round: () => Number(get("[data-part][data-round]", "round").dataset.round),
    actor: () => all("[data-acted]", "board").map(idOf)[0] ?? null,
    targets: () =>
      all("[data-change]", "board")
        .map((badge) => idOf(badge.parentElement as HTMLElement))
        .sort(),
    lines: () => rows().map((row) => row.firstChild?.textContent ?? ""),
    lineCount,
    chooseLine,
    showLatest: () => press(log(), "Escape"),
    async filter(member) {
      if (member !== null) handle.square(member);
      fireEvent.change(get('[data-part="moves"] select', "filter"), { target: { value: member ?? "" } });
      await settle();
    },
  };
}
