import type { Refusal } from "gridplay/engines";
import { quoridor } from "gridplay/engines/quoridor";
import { QuoridorBoard } from "gridplay/react";
import { useState } from "react";

const state = quoridor.start();

/** The owner of a game, such as a server, has the last word. This one refuses every move. */
export default function ShowWhyAMoveWasRefused() {
  const [refusal, setRefusal] = useState<Omit<Refusal, "ok"> | null>(null);
  return (
    <QuoridorBoard
      state={state}
      playAs={[1]}
      refusal={refusal}
      onAction={(action) => setRefusal({ code: "too-slow", message: `Your time ran out before ${action}.` })}
    />
  );
}
