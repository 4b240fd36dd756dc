import { SantaMap } from "gridplay/react";

/** A station that is off the map gives a message in the board's place, and the page lives. */
export default function HandleBadInput() {
  return <SantaMap options={{ stations: [{ x: 9, y: 1, bikes: 2 }] }} />;
}
