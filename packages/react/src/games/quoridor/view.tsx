"use client";

import type { Annotations } from "gridplay/engines";
import type { QuoridorAction, QuoridorState } from "gridplay/engines/quoridor";
import {
  createContext,
  type ReactElement,
  type ReactNode,
  type RefObject,
  useContext,
  useMemo,
  useRef,
  useState,
} from "react";
import { createRootContext, useRootContext } from "../../board/context.ts";
import { useToggle } from "../../board/use-toggle.ts";
import { isSame } from "../../picture/is-same.ts";
import { useBoard } from "./context.ts";
import type { Held, Pointing } from "./hand/hand.ts";
import { createLayout, type Layout } from "./picture/layout.ts";
import type { QuoridorLook } from "./picture/options.ts";

/** What an open review adds to the other parts. It brings all of it, so that they ship none of it. */
export interface Commentary {
  /** What to draw on the position at a step. */
  adviceAt(step: number, state: QuoridorState): Annotations | undefined;
  /** What follows a move's name in the move list. */
  markOf(step: number): ReactNode;
}

interface ViewProps extends QuoridorLook {
  readonly children: ReactNode;
}

/** What Quoridor's parts share beside the game: how it is shown, and what the user is about to do. */
interface View extends Pick<ViewProps, "showCoordinates" | "renderPiece"> {
  readonly layout: Layout;
  readonly isFlipped: boolean;
  readonly hasPaths: boolean;
  /** The move taken up by a tap, a key or a button. It stays until it is made or put back. */
  readonly held: Held | undefined;
  /** The move that a hint shows. */
  readonly suggestion: QuoridorAction | undefined;
  /** It is about the game, so a side line has none. */
  readonly commentary: Commentary | undefined;
  readonly gridRef: RefObject<HTMLDivElement | null>;
  flip(): void;
  togglePaths(): void;
  hold(held?: Held): void;
  point(pointing: Pointing): void;
  suggest(action?: QuoridorAction): void;
  comment(commentary?: Commentary): void;
  /** For a button that goes away when it is pressed, or that hands over to the arrow keys. */
  focusGrid(): void;
}

interface Hand {
  /** Any move, undo or restart empties the hand. */
  readonly at: QuoridorState;
  readonly held?: Held;
  readonly pointing?: Pointing;
}

const ViewContext = createRootContext<View>("Quoridor");
// Apart from the view, so that a moving mouse renders only what shows the preview.
const PointingContext = createContext<Pointing | undefined>(undefined);

export function useView(): View {
  return useRootContext(ViewContext);
}

/** The move that is held or pointed at, with the engine's objection to it if it has one. */
export function usePreview(): Pick<Pointing, "loose"> & { readonly move?: string; readonly objection?: string } {
  const { objectionTo, labels } = useBoard();
  const { held } = useView();
  const { fence, loose } = useContext(PointingContext) ?? {};
  const move = held?.move ?? fence;
  const refusal = move ? objectionTo(move) : undefined;
  return { move, loose, objection: refusal && labels.refusal(refusal) };
}

export function ViewProvider(props: ViewProps): ReactElement {
  const { showCoordinates, renderPiece } = props;
  const { state, canAct, match } = useBoard();
  const { isOn: isFlipped, toggle: flip } = useToggle(props.flipped);
  const { isOn: hasPaths, toggle: togglePaths } = useToggle(props.showPaths);
  const [suggestion, suggest] = useState<QuoridorAction>();
  const [ofGame, comment] = useState<Commentary>();
  const commentary = match?.sideLine ? undefined : ofGame;
  const [hand, setHand] = useState<Hand>({ at: state });
  const gridRef = useRef<HTMLDivElement>(null);
  if (hand.at !== state) setHand({ at: state });
  const held = canAct ? hand.held : undefined;

  const view = useMemo(
    (): View => ({
      layout: createLayout(state, isFlipped),
      isFlipped,
      hasPaths,
      showCoordinates,
      renderPiece,
      held,
      suggestion,
      commentary,
      comment,
      gridRef,
      flip,
      togglePaths,
      suggest,
      hold: (next) => setHand({ at: state, held: next }),
      point: (pointing) => setHand((now) => (isSame(now.pointing ?? {}, pointing) ? now : { ...now, pointing })),
      focusGrid: () => gridRef.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true }),
    }),
    [state, isFlipped, hasPaths, showCoordinates, renderPiece, held, suggestion, commentary, flip, togglePaths],
  );

  return (
    <ViewContext.Provider value={view}>
      <PointingContext.Provider value={canAct ? hand.pointing : undefined}>{props.children}</PointingContext.Provider>
    </ViewContext.Provider>
  );
}
