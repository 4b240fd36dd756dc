import { pictureOf } from "#react";
import type { GameView } from "../game-view.ts";
import { NamedGrid } from "./gatherer/NamedGrid.tsx";
import { CoursePicture } from "./quoridor/CoursePicture.tsx";

function still(game: string): GameView["Board"] {
  return ({ state, annotations }) => pictureOf(game, state, { annotations, theme: "page", viewer: "all" });
}

/** What draws a fault's frames in each game. They are apart from the views, which a written report does not carry. */
export const PICTURES: Readonly<Record<string, GameView["Board"]>> = {
  battle: still("battle"),
  botclean: still("botclean"),
  gatherer: NamedGrid,
  quoridor: CoursePicture,
  santa: still("santa"),
};
