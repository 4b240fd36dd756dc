import { createMatch } from "gridplay/engines";
import { botclean } from "gridplay/engines/botclean";
import { BotCleanBoard } from "gridplay/react";
import { useState } from "react";

/** `onChange` reports a record, which is plain JSON, and `record` opens it again. */
export default function StoreAndResumeAGame() {
  const [stored, setStored] = useState(() =>
    JSON.stringify(createMatch(botclean, { options: { variant: "classic" }, seed: 7 }).record()),
  );
  return (
    <BotCleanBoard record={JSON.parse(stored)} onChange={(record) => setStored(JSON.stringify(record))}>
      <p>{stored.length} characters to store</p>
    </BotCleanBoard>
  );
}
