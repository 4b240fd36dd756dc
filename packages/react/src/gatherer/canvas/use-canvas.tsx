import { type ReactElement, useCallback, useEffect, useRef, useState } from "react";
import { download } from "../../board/download.ts";
import { hasCanvas, readInks, THEME_INKS } from "./inks.ts";
import { canShowNumbers, createPainter, type Picture } from "./painter.ts";

export interface GridCanvas {
  /** The canvas, with the unseen elements that its colours are read from. */
  readonly element: ReactElement;
  /** Whether numbers are wanted and the cells are too small for them. */
  readonly hidesNumbers: boolean;
  savePng(fileName: string): void;
}

/** Draws a picture at the next frame, and again when the canvas changes its size or the theme its colours. */
export function useCanvas(picture: Picture): GridCanvas {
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
      if (!canvas?.clientWidth || !probes) return;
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
    redraw();
  }, [picture, redraw]);

  useEffect(() => {
    const observer = hasCanvas() ? new ResizeObserver(redraw) : undefined;
    observer?.observe(canvasRef.current as HTMLCanvasElement);
    return () => {
      observer?.disconnect();
      if (frame.current) cancelAnimationFrame(frame.current);
      frame.current = 0;
    };
  }, [redraw]);

  const inks = { ...THEME_INKS, ...Object.fromEntries(picture.scene.swatches.map(({ ink, color }) => [ink, color])) };
  return {
    hidesNumbers,
    element: (
      <>
        <canvas ref={canvasRef} />
        {/* Each probe has a transition, whose end tells of a change of theme from whatever cause. */}
        <span ref={probesRef} className="gp-unseen gp-gatherer-inks" onTransitionEnd={redraw}>
          {Object.entries(inks).map(([ink, color]) => (
            <i key={ink} data-ink={ink} style={{ color }} />
          ))}
        </span>
      </>
    ),
    savePng(fileName) {
      if (!hasCanvas() || !probesRef.current) return;
      painter.snapshot(picture.scene, readInks(probesRef.current)).toBlob((png) => png && download(fileName, png));
    },
  };
}
