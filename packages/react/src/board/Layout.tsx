import type { ReactElement, ReactNode } from "react";
import { Card } from "./Card.tsx";
import layoutSheet from "./layout.css.generated.ts";
import { useScrollBox } from "./use-scroll-box.ts";

interface LayoutProps {
  readonly board: ReactNode;
  /** The panel's parts. */
  readonly children: ReactNode;
}

/** The presets' arrangement: a playing area with a panel beside it or, where there is no room, under it. */
export function Layout({ board, children }: LayoutProps): ReactElement {
  const panel = useScrollBox();
  return (
    <Card className="gp-layout" sheet={layoutSheet}>
      {board}
      <div ref={panel} className="gp-panel gp-scroll">
        {children}
      </div>
    </Card>
  );
}
