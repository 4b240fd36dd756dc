import type { ReactElement, ReactNode } from "react";
import { Style } from "../styles/Style.tsx";
import { variablesSheet } from "../styles/sheet.ts";

interface StageProps {
  /** The size of the whole drawing, in any unit. */
  readonly width: number;
  readonly height: number;
  /** The frame round the squares, in the same unit. */
  readonly margin?: number;
  /** The layers, from the bottom up. */
  readonly children: ReactNode;
}

/** The playing area inside a `Board`, as large as fits both across and down. It needs stage.css. */
export function Stage({ width, height, margin = 0, children }: StageProps): ReactElement {
  const shape = variablesSheet({ width, height, margin });
  return (
    <>
      <div className="gp-room" data-variables={shape.id}>
        <div className="gp-stage">{children}</div>
      </div>
      <Style {...shape} />
    </>
  );
}
