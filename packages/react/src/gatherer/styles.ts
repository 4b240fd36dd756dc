import { gridCss } from "../grid/styles.ts";
import { padCss } from "../pad/styles.ts";

const ownCss = `
.gp-gatherer{--gp-grid-empty:var(--gp-square);
--gp-grid-gatherer:var(--gridplay-gatherer,var(--gp-seat-1));
--gp-grid-trail:var(--gridplay-trail,color-mix(in srgb,var(--gp-grid-gatherer) 32%,var(--gp-square)));
--gp-grid-generator:var(--gridplay-generator,var(--gp-seat-4));
--gp-grid-resource:var(--gridplay-resource,var(--gp-seat-3));
--gp-grid-obstacle:var(--gridplay-obstacle,light-dark(#6b7280,#8a94a4));
--gp-grid-rule:color-mix(in srgb,var(--gp-text) 8%,transparent)}
.gp-gatherer .gp-stage{aspect-ratio:var(--gp-aspect);overflow:clip;border-radius:3px;background:var(--gp-board);box-shadow:0 0 0 1px var(--gp-line),0 0 0 5px var(--gp-board);width:calc(100% - 10px);margin:5px auto}
.gp-gatherer :is(canvas,[role=grid]){position:absolute;inset:0;width:100%;height:100%}
.gp-gatherer [role=grid]{touch-action:pan-x pan-y}
.gp-gatherer [data-tool=steer]{cursor:pointer}
.gp-gatherer [data-tool=pan]{cursor:grab}
.gp-gatherer [data-tool=paint]{cursor:crosshair;touch-action:none}
.gp .gp-gatherer [role=grid]:focus-visible{outline:0}
.gp-gatherer .gp-stage:has(:focus-visible){outline:2px solid var(--gp-text);outline-offset:4px}
.gp-gatherer [role=gridcell],.gp-gatherer-hover{position:absolute}
.gp-gatherer-hover{outline:2px solid var(--gp-muted);pointer-events:none}
.gp-gatherer :focus-visible [data-cursor]{outline:3px solid var(--gp-text);outline-offset:1px;box-shadow:0 0 0 1px var(--gp-square)}
.gp-gatherer-inks{transition:top var(--gp-duration);forced-color-adjust:none}
.gp-gatherer-inks i{transition:color 1ms}
.gp .gp-gatherer-badge{position:absolute;left:.5em;bottom:.5em;padding:.2em .6em;border:1px solid var(--gp-line);border-radius:.6em;background:var(--gp-surface);pointer-events:none}
.gp-gatherer :is(.gp-title,.gp-muted){font-variant-numeric:tabular-nums}
.gp-gatherer-tools:not(:nth-child(2)){padding-top:.75em;border-top:1px solid var(--gp-line)}
.gp-gatherer-legend{display:grid;grid-template-columns:repeat(auto-fill,minmax(9.2em,1fr));gap:.3em;font-size:.93em}
.gp-gatherer-legend li>*{display:flex;gap:.45em;align-items:center;width:100%;height:100%;min-height:2.3em;margin:0;padding:0 .45em;border:2px solid transparent;border-radius:.6em;background:var(--gp-soft);color:inherit;font:inherit;text-align:start}
.gp-gatherer-legend button{border-color:var(--gp-line);background:none;cursor:pointer}
.gp-gatherer-legend [aria-pressed=true]{border-color:var(--gp-accent);box-shadow:0 0 0 1px var(--gp-accent);font-weight:650}
.gp-gatherer-legend svg{flex:none;width:1.3em;forced-color-adjust:none}
.gp-gatherer-legend .gp-muted{flex:none;margin-inline-start:auto}
.gp-gatherer-swatch{fill:currentColor;stroke:var(--gp-muted);stroke-opacity:.5;stroke-width:5}
@media (forced-colors:active){.gp-gatherer{--gp-grid-obstacle:CanvasText}.gp-gatherer .gp-stage{outline:1px solid}.gp-gatherer-legend [aria-pressed=true]{outline:2px solid}}`;

export const gathererCss: string = gridCss + padCss + ownCss;
