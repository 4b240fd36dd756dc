import { type ReactElement, type Ref, useCallback, useEffect, useImperativeHandle, useRef, useState } from "react";
import { download } from "../../../../board/download.ts";
import { useIsHydrated } from "../../../../styles/use-is-hydrated.ts";
import { hasCanvas, readInks, THEME_INKS } from "./inks.ts";
import { canShowNumbers, createPainter, type Picture } from "./painter.ts";

export interface CanvasHandle {
  savePng(fileName: string): void;
}

interface CanvasProps {
  readonly picture: Picture;
  readonly handle: Ref<CanvasHandle>;
  /** Shown while numbers are wanted and the cells are too small for them. */
  readonly tooSmall: string;
}

/** Draws a picture at the next frame, and again when the canvas changes its size or the theme its colours. */
export function Canvas({ picture, handle, tooSmall }: CanvasProps): ReactElement {
  const isHydrated = useIsHydrated();
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const probesRef = useRef<HTMLSpanElement>(null);
  const latest = useRef(picture);
  const frame = useRef(0);
  const [painter] = useState(createPainter);
  const [hidesNumbers, setHidesNumbers] = useState(false);

  const redraw = useCallback((): void => {
    if (frame.current || !hasCanvas()) return;
    frame.current = requestAnimationFrame(() => {
      frame.current = 0;
      const [canvas, probes] = [canvasRef.current, probesRef.current];
      if (!canvas?.clientWidth || !probes?.firstChild) return;
      const { view, hasNumbers } = latest.current;
      const density = devicePixelRatio;
      const width = Math.round(canvas.clientWidth * density);
      const height = Math.max(1, Math.round((width * view.height) / view.width));
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      const duration = 1000 * Number.parseFloat(getComputedStyle(probes).transitionDuration);
      const context = canvas.getContext("2d");
      if (context && painter.draw(context, latest.current, { inks: readInks(probes), density, duration })) redraw();
      setHidesNumbers(hasNumbers && !canShowNumbers(canvas, view));
    });
  }, [painter]);

  useEffect(() => {
    latest.current = picture;
    if (isHydrated) redraw();
  }, [picture, isHydrated, redraw]);

  useEffect(() => {
    const observer = hasCanvas() ? new ResizeObserver(redraw) : undefined;
    observer?.observe(canvasRef.current as HTMLCanvasElement);
    return () => {
      observer?.disconnect();
      if (frame.current) cancelAnimationFrame(frame.current);
      frame.current = 0;
    };
  }, [redraw]);

  useImperativeHandle(handle, () => ({
    savePng(fileName) {
      if (!hasCanvas() || !probesRef.current) return;
      painter.snapshot(picture.scene, readInks(probesRef.current)).toBlob((png) => png && download(fileName, png));
    },
  }));

  const { swatches, ramp } = picture.scene;
  const own = [...swatches, ...(ramp?.stops ?? [])].map(({ ink, color }) => [ink, color] as const);
  const inks = { ...THEME_INKS, ...Object.fromEntries(own) };
  return (
    <>
      <canvas ref={canvasRef} />
      {/* Each probe has a transition, whose end tells of a change of theme from whatever cause. */}
      <span ref={probesRef} className="gp-unseen gp-gatherer-inks" onTransitionEnd={redraw}>
        {isHydrated && Object.entries(inks).map(([ink, color]) => <i key={ink} data-ink={ink} style={{ color }} />)}
      </span>
      {hidesNumbers && <p className="gp-gatherer-badge">{tooSmall}</p>}
    </>
  );
}
