import type { Point } from "gridplay/engines/gatherer";
import type { ReactElement } from "react";
import { button } from "../../board/parts.tsx";
import type { GathererLabels } from "../labels.ts";
import type { CameraControls } from "./use-camera.ts";

const ZOOM_IN_ICON = "M12 5v14M5 12h14";
const ZOOM_OUT_ICON = "M5 12h14";
const FIT_ICON = "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5";
const NUMBERS_ICON = "m4 8 3-2v12m10-12c-4.5 0-4.5 12 0 12s4.5-12 0-12";
const PAINT_ICON = "m4 20 1-5L16 4l4 4L9 19zm9-13 4 4";
const SAVE_ICON = "M12 4v11m-5-5 5 5 5-5M5 20h14";

interface Switch {
  readonly isOn: boolean;
  toggle(): void;
}

export interface Tools {
  readonly camera: CameraControls;
  /** The cell that the zoom buttons keep in its place. */
  readonly focus: Point | undefined;
  readonly numbers: Switch;
  /** Undefined if the user may not paint. */
  readonly painting: Switch | undefined;
  /** The name that the app gave the picture. */
  readonly fileName: string | undefined;
  savePng(fileName: string): void;
}

/** The buttons that change the view, paint and save. */
export function toolbar(
  { camera, focus, numbers, painting, fileName, savePng }: Tools,
  labels: GathererLabels,
): ReactElement {
  const { canZoomIn, canZoomOut, zoomOn } = camera;
  return (
    <div className="gp-row gp-gatherer-tools">
      {button("zoom-in", labels.zoomIn, () => zoomOn(2, focus), { icon: ZOOM_IN_ICON, disabled: !canZoomIn })}
      {button("zoom-out", labels.zoomOut, () => zoomOn(0.5, focus), { icon: ZOOM_OUT_ICON, disabled: !canZoomOut })}
      {button("fit", labels.fit, camera.fit, { icon: FIT_ICON, disabled: !canZoomOut })}
      {button("numbers", labels.numbers, numbers.toggle, { icon: NUMBERS_ICON, pressed: numbers.isOn })}
      {painting && button("paint", labels.paint, painting.toggle, { icon: PAINT_ICON, pressed: painting.isOn })}
      {button("save-png", labels.savePng, () => savePng(fileName ?? "grid.png"), {
        icon: fileName ? undefined : SAVE_ICON,
      })}
    </div>
  );
}
