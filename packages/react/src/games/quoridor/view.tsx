"use client";

import type { QuoridorAction, QuoridorState } from "gridplay/engines/quoridor";
import { createContext, type ReactElement, type RefObject, useContext, useMemo, useRef, useState } from "react";
import { createRootContext, useRootContext } from "../../board/context.ts";
import { useToggle } from "../../board/use-toggle.ts";
import { useBoard } from "./context.ts";
import { createLayout, type Layout } from "./drawing/layout.ts";
import type { QuoridorBoardProps } from "./props.ts";

type ViewProps = Pick<QuoridorBoardProps, "flipped" | "showPaths" | "showCoordinates" | "renderPiece" | "children">;

/** What Quoridor's parts share beside the game: how it is shown, and what the user is about to do. */
interface View extends Pick<ViewProps, "renderPiece"> {
  readonly layout: Layout;
  readonly isFlipped: boolean;
  readonly hasPaths: boolean;
  readonly hasCoordinates: boolean;
  /** The fence picked up by a tap, a key or a button. It stays until it is placed or put back. */
  readonly held: string | undefined;
  /** The move that a hint shows. */
  readonly suggestion: QuoridorAction | undefined;
  readonly gridRef: RefObject<HTMLDivElement | null>;
  flip(): void;
  togglePaths(): void;
  hold(fence?: string): void;
  hover(fence?: string): void;
  suggest(action?: QuoridorAction): void;
  /** For a button that goes away when it is pressed, or that hands over to the arrow keys. */
  focusGrid(): void;
}

interface Hand {
  /** Any move, undo or restart empties the hand. */
  readonly at: QuoridorState;
  readonly held?: string;
  readonly hovered?: string;
}

const ViewContext = createRootContext<View>("Quoridor");
// Apart from the view, so that a moving mouse renders only what shows the preview.
const PreviewContext = createContext<string | undefined>(undefined);

export function useView(): View {
  return useRootContext(ViewContext);
}

/** The held fence, or else the one under the mouse, with the engine's objection to it if it has one. */
export function usePreview(): { readonly fence?: string; readonly objection?: string } {
  const { state, engine, labels } = useBoard();
  const fence = useContext(PreviewContext);
  const result = fence ? engine.apply(state, fence) : undefined;
  return { fence, objection: result?.ok === false ? labels.refusal(result) : undefined };
}

export function ViewProvider(props: ViewProps): ReactElement {
  const { showCoordinates: hasCoordinates = true, renderPiece } = props;
  const { state, canAct } = useBoard();
  const { isOn: isFlipped, toggle: flip } = useToggle(props.flipped);
  const { isOn: hasPaths, toggle: togglePaths } = useToggle(props.showPaths);
  const [suggestion, suggest] = useState<QuoridorAction>();
  const [hand, setHand] = useState<Hand>({ at: state });
  const gridRef = useRef<HTMLDivElement>(null);
  if (hand.at !== state) setHand({ at: state });
  const held = canAct ? hand.held : undefined;

  const view = useMemo(
    (): View => ({
      layout: createLayout(state, isFlipped),
      isFlipped,
      hasPaths,
      hasCoordinates,
      renderPiece,
      held,
      suggestion,
      gridRef,
      flip,
      togglePaths,
      suggest,
      hold: (fence) => setHand({ at: state, held: fence }),
      hover: (fence) => setHand((now) => (now.held ? now : { at: now.at, hovered: fence })),
      focusGrid: () => gridRef.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true }),
    }),
    [state, isFlipped, hasPaths, hasCoordinates, renderPiece, held, suggestion, flip, togglePaths],
  );

  return (
    <ViewContext.Provider value={view}>
      <PreviewContext.Provider value={canAct ? (held ?? hand.hovered) : undefined}>
        {props.children}
      </PreviewContext.Provider>
    </ViewContext.Provider>
  );
}
