import type { Annotations } from "gridplay/engines";
import { CELL_SIZE, MAX_SIDE, type Point } from "gridplay/engines/gatherer";
import type { View } from "../../explorer/camera.ts";
import type { Layer, Scene } from "../scene.ts";
import type { Tracks } from "../tracks.ts";
import { createGround } from "./ground.ts";
import { createContext, type Inks, withRamp } from "./inks.ts";
import { drawNumbers, drawPieces, drawRules, drawTiles, SMALLEST_NUMBERED } from "./layers.ts";
import { drawArrows, drawMarks, type Notes, readNotes } from "./notes.ts";
import { drawCells, type Sheet } from "./sheet.ts";
import { createSlide } from "./slide.ts";
import { drawTracks } from "./tracks.ts";

/** All that one frame shows. */
export interface Picture {
  readonly scene: Scene;
  /** The scene's pieces, less those that the app draws itself. */
  readonly layers: readonly Layer[];
  readonly view: View;
  readonly annotations: readonly Annotations[];
  readonly tracks: Tracks;
  readonly hasNumbers: boolean;
  /** The stroke under way. */
  readonly stroke: { readonly cells: readonly Point[]; readonly ink: string } | undefined;
}

/** How the canvas stands on the page at this moment. */
export interface Screen {
  readonly inks: Inks;
  readonly density: number;
  /** How long a move takes, in milliseconds. */
  readonly duration: number;
}

export interface Painter {
  /** Returns whether another frame is needed, to finish a move. */
  draw(context: CanvasRenderingContext2D, picture: Picture, screen: Screen): boolean;
  /** The whole grid in flat colours, at the handout's 10 pixels for each cell unless that makes it too large. */
  snapshot(scene: Scene, inks: Inks): HTMLCanvasElement;
}

export function canShowNumbers(canvas: HTMLCanvasElement, view: View): boolean {
  return canvas.width / view.width >= SMALLEST_NUMBERED;
}

export function createPainter(): Painter {
  const drawGround = createGround();
  const slide = createSlide();
  let known = new Map<Annotations, Notes>();
  let knownFor = "";

  function notesOf({ annotations, scene }: Picture, inks: Inks): Notes[] {
    const look = `${scene.width} ${scene.height} ${!!scene.frame} ${inks.heat}`;
    if (look !== knownFor) known.clear();
    known = new Map(annotations.map((each) => [each, known.get(each) ?? readNotes(each, scene, inks.heat)]));
    knownFor = look;
    return [...known.values()];
  }

  return {
    draw(context, picture, { inks: probed, density, duration }) {
      const { scene, view, stroke } = picture;
      const inks = withRamp(probed, scene.ramp);
      const { canvas } = context;
      const sheet: Sheet = { context, inks, view, density, scale: canvas.width / view.width };
      const notes = notesOf(picture, inks);
      const top = picture.layers.at(-1);
      const [gatherers, isSliding] = slide(top?.cells ?? [], performance.now(), duration);
      context.clearRect(0, 0, canvas.width, canvas.height);
      context.textAlign = "center";
      context.textBaseline = "middle";
      drawGround(sheet, scene);
      for (const { shade } of notes) if (shade) drawCells(sheet, shade.picture, shade.x, shade.y);
      if (stroke) drawTiles(sheet, stroke.cells, stroke.ink);
      drawRules(sheet, scene);
      for (const each of notes) drawArrows(sheet, each);
      if (picture.hasNumbers && canShowNumbers(canvas, view)) {
        for (const { type, cells } of picture.layers) drawTiles(sheet, cells, type);
        drawNumbers(sheet, scene);
      } else if (top) drawPieces(sheet, [...picture.layers.slice(0, -1), { ...top, cells: gatherers }]);
      drawTracks(sheet, scene, picture.tracks);
      for (const each of notes) drawMarks(sheet, each);
      return isSliding;
    },
    snapshot(scene, probed) {
      const inks = withRamp(probed, scene.ramp);
      const { width, height } = scene;
      const scale = Math.min(CELL_SIZE, Math.floor(MAX_SIDE / Math.max(width, height)));
      const context = createContext(width * scale, height * scale);
      const sheet: Sheet = { context, inks, view: { left: 0, top: 0, width, height }, density: 1, scale };
      drawGround(sheet, scene);
      for (const { type, cells } of scene.layers) drawTiles(sheet, cells, type);
      return context.canvas;
    },
  };
}
