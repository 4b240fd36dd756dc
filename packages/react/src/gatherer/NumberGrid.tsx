import { type ReactElement, type Ref, useMemo } from "react";
import { Boundary, invalidNotice } from "../board/Boundary.tsx";
import { Frame } from "../board/Frame.tsx";
import { commonLabels } from "../board/labels.ts";
import { Explorer } from "./explorer/Explorer.tsx";
import { gathererLabels } from "./labels.ts";
import { numbersScene } from "./numbers-scene.ts";
import type { NumberRows, OccupancyGridProps } from "./props.ts";
import type { Scene } from "./scene.ts";
import { gathererCss } from "./styles.ts";

interface NumberGridProps {
  readonly rows: NumberRows;
  readonly props: OccupancyGridProps;
  readonly outerRef: Ref<HTMLDivElement>;
}

/** An app's own numbers in its own colours, with no engine behind them. */
export function NumberGrid({ rows, props, outerRef }: NumberGridProps): ReactElement {
  const labels = useMemo(() => ({ ...commonLabels, ...gathererLabels, ...props.labels }), [props.labels]);
  const { scene, fault } = useMemo((): { scene?: Scene; fault?: unknown } => {
    try {
      return { scene: numbersScene(rows, props.palette, labels) };
    } catch (thrown) {
      return { fault: thrown };
    }
  }, [rows, props.palette, labels]);
  return (
    <Frame {...props} name="gatherer" label={labels.board} css={gathererCss} outerRef={outerRef}>
      {scene ? (
        <Boundary labels={labels}>
          <div className="gp-card">
            <Explorer
              scene={scene}
              annotations={props.annotations ? [props.annotations] : []}
              labels={labels}
              props={props}
              onPaint={props.paintable === false ? undefined : props.onPaint}
            >
              <p className="gp-title">{labels.size(scene.width, scene.height)}</p>
            </Explorer>
          </div>
        </Boundary>
      ) : (
        invalidNotice(labels, fault)
      )}
    </Frame>
  );
}
