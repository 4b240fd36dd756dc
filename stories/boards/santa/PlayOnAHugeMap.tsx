import { SantaMap } from "gridplay/react";

/** A million squares, 11 by 11 at a time. The window follows the student to move. */
export default function PlayOnAHugeMap() {
  return (
    <SantaMap
      options={{
        xsize: 1000,
        ysize: 1000,
        starts: [
          [1000, 1],
          [497, 503],
          [120, 840],
          [500, 500],
        ],
      }}
      windowSize={11}
    />
  );
}
