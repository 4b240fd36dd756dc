import type { Context, ReactElement } from "react";
import { type AnyBoard, useRootContext } from "../../board/context.ts";
import { definePart, type Part, type PartProps } from "../../board/define-part.tsx";
import { useStableCallback } from "../../board/use-stable-callback.ts";
import type { Drawing } from "../../picture/figure.tsx";
import { SaveButtons } from "./SaveButtons.tsx";

/** Makes a game's `Save`, which draws the scene that its board shows. */
export function savePart<Board extends AnyBoard, Scene>(
  context: Context<Board | null>,
  useScene: () => Scene,
  drawingOf: (scene: Scene) => Drawing,
): Part {
  // biome-ignore lint/correctness/noComponentHookFactories: each game calls this once, as its module loads
  function Save({ children, ...props }: PartProps): ReactElement {
    const { engine, labels, hasControls } = useRootContext(context);
    const scene = useScene();
    const draw = useStableCallback(() => drawingOf(scene));
    return (
      <div {...props}>
        {hasControls && <SaveButtons name={engine.id} labels={labels} draw={draw} />}
        {children}
      </div>
    );
  }
  return definePart({ context, name: "Save", sheets: [] }, Save);
}
