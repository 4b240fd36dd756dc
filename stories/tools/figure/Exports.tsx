import { toSvg } from "gridplay/figure";
import { type ReactElement, useState } from "react";
import { useCopy, wordCopy } from "../../support/use-copy.ts";
import { type Figure, htmlOf, linkTo } from "./figure.ts";

/** The ways out of the page that the board's own Save buttons lack. */
export function Exports({ figure, viewer }: { readonly figure: Figure; readonly viewer: "all" | 1 }): ReactElement {
  const [latest, copy] = useCopy();
  const [offered, setOffered] = useState({ of: "", name: "", remark: "" });
  const of = JSON.stringify([figure, viewer]);
  // A copy is hidden once the figure has changed.
  const made = offered.of === of ? latest : {};
  const { game, state, annotations } = figure;

  function savePrint(): void {
    const svg = toSvg(game, state, { annotations, viewer, theme: "print" });
    const link = document.createElement("a");
    link.href = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    link.download = `${game}-print.svg`;
    link.click();
  }

  function offer(name: string, make: () => string, remark: string): void {
    setOffered({ of, name, remark });
    copy(make);
  }

  const secrets = game === "santa" || game === "botclean" ? "It reveals the game's secrets." : "";
  return (
    <>
      <div className="open-row">
        <button type="button" onClick={savePrint}>
          Save SVG for print
        </button>
        <button type="button" onClick={() => offer("link", () => linkTo(figure, location.href), secrets)}>
          Copy a link
        </button>
        <button
          type="button"
          onClick={() => offer("HTML", () => htmlOf(figure, viewer), "It needs gridplay.js beside the page.")}
        >
          Copy the HTML
        </button>
      </div>
      <div role="status">{wordCopy(made, offered.name, offered.remark)}</div>
      {made.text && (
        <textarea
          readOnly
          aria-label="To copy"
          rows={3}
          value={made.text}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  );
}
