import type { CSSProperties } from "react";
import { seatColor } from "../../grid/geometry.tsx";

const ACCENTS = 4;

/** Gives an element the colour of the bot with this index. */
export function accentOf(bot: number): CSSProperties {
  return { "--gp-side": seatColor((bot % ACCENTS) + 1) } as CSSProperties;
}

export const compareCss = `
.gp-compare,.gp-compare-replay{display:grid;grid-template-columns:minmax(0,1fr);gap:.6em}
.gp .gp-compare-head{justify-content:space-between;column-gap:1.5em;align-items:baseline}
.gp .gp-compare-progress{gap:.4em 1em;font-variant-numeric:tabular-nums}
.gp-compare progress{flex:1 1 8em;height:1.2em;accent-color:var(--gp-accent)}
.gp-compare-bot{display:grid;grid-template-columns:minmax(0,1fr);gap:.2em 2em;padding:.7em 0;border-top:1px solid var(--gp-line)}
@container (min-width:700px){.gp-compare-bot{grid-template-columns:minmax(15em,1fr) minmax(0,2fr);align-items:center}}
.gp-compare-figures{font-size:.9em;font-variant-numeric:tabular-nums}
.gp-compare-name{display:flex;gap:.6em;justify-content:space-between;align-items:baseline;font-size:1.2em}
.gp-compare-name b{color:var(--gp-side)}
.gp-compare-name strong{flex:none;font-size:1.4em;font-weight:650}
.gp .gp-compare-gap{margin-top:.4em;font-weight:600}
.gp-compare-plot{padding:0 .8em;direction:ltr}
.gp-compare-bars{position:relative;height:6em;border-bottom:1px solid var(--gp-muted)}
.gp-compare-bars>div{position:absolute;inset-block:0;display:flex;align-items:end;justify-content:center;padding:1.3em 1px 0;border-radius:.3em .3em 0 0}
.gp-compare-bars [role=option]{cursor:pointer;touch-action:manipulation}
.gp-compare-bars [role=option]:hover,.gp-compare-bars [aria-selected=true]{background:var(--gp-soft)}
.gp-compare-bars i{position:relative;width:100%;max-width:7em;min-height:3px;border-radius:3px 3px 0 0;background:var(--gp-side);forced-color-adjust:none}
.gp-compare-bars [aria-selected=true] i{background:repeating-linear-gradient(135deg,var(--gp-text) 0 3px,var(--gp-side) 3px 7px)}
.gp-compare-bars i::before{content:attr(data-count);position:absolute;inset:auto 0 100%;color:var(--gp-muted);font-size:.85em;font-style:normal;text-align:center}
.gp-compare-mean{position:relative;height:1.1em;min-width:2.4em}
.gp-compare-mean *{position:absolute;top:50%;color:var(--gp-text);forced-color-adjust:none}
.gp-compare-mean i{width:100%;height:.55em;border:solid;border-width:0 2px;background:linear-gradient(currentColor 0 0) center/100% 2px no-repeat;translate:0 -50%}
.gp-compare-mean b{left:50%;width:.55em;height:.55em;background:currentColor;translate:-50% -50%;rotate:45deg}
.gp-compare-axis{position:relative;height:1.3em;color:var(--gp-muted);font-size:.8em}
.gp-compare-axis span{position:absolute;translate:-50%;white-space:nowrap}
.gp-compare-replay{padding-top:.8em;border-top:1px solid var(--gp-line)}
.gp-compare-replay>.gp-row{scroll-margin-bottom:40vh}
.gp-compare-replay>.gp-row [aria-pressed=true]{background:var(--gp-side)}
.gp-compare-replay [data-command=close]{margin-inline-start:auto}`;
