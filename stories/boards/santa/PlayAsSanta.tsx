import { SantaMap } from "gridplay/react";

/** The handout's students take the seat that you leave. */
export default function PlayAsSanta() {
  return <SantaMap playAs={[2]} seed={3} />;
}
