import type { ReactElement } from "react";
import { useCopy } from "../../support/use-copy.ts";
import { linkTo, type Setting } from "./links.ts";

/** Copies a link to a puzzle, and shows it too, since a page may not be allowed to use the clipboard. */
export function ShareButton({ puzzle }: { readonly puzzle: Setting }): ReactElement {
  const [{ text: link, isCopied }, copy] = useCopy();
  return (
    <>
      <button type="button" className="gp-button" onClick={() => copy(() => linkTo(puzzle, location.href))}>
        {isCopied ? "Copied" : "Copy link"}
      </button>
      {link && (
        <input readOnly aria-label="Link to this puzzle" value={link} onFocus={(event) => event.target.select()} />
      )}
    </>
  );
}
