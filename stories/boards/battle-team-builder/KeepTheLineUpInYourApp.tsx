import { type LineUp, TeamBuilder } from "gridplay/react";
import { useState } from "react";

/** With `value` and `onChange`, the app owns the line-up. */
export default function KeepTheLineUpInYourApp() {
  const [lineUp, setLineUp] = useState<LineUp>({});
  return (
    <>
      <p style={{ overflowWrap: "anywhere" }}>{JSON.stringify(lineUp)}</p>
      <TeamBuilder value={lineUp} onChange={setLineUp} />
    </>
  );
}
