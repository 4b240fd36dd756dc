export const quoridorCss = `
.gp-quoridor{--gp-fence:var(--gridplay-fence,light-dark(#6f4b26,#dcb877))}
.gp .gp-number{fill:var(--gp-surface);font-size:26px;font-weight:700;text-anchor:middle;dominant-baseline:central}
.gp-quoridor .gp-art,.gp-player svg{fill:currentColor}
.gp-path .gp-note>:first-child{stroke-dasharray:1 14}
.gp-fence{animation:gp-appear var(--gp-duration)}
@keyframes gp-appear{from{opacity:0}}
.gp-ghost{opacity:.6}
.gp-refused rect{fill-opacity:.25;stroke:currentColor;stroke-width:4;stroke-dasharray:9 7}
.gp-over [data-fence]{fill:none;pointer-events:all;cursor:pointer}
.gp-heading{min-height:2.6em}
.gp-heading p{flex:1}
.gp-player svg{flex:none;width:1.7em;color:var(--gp-side)}
.gp-moves{display:grid;grid-template-columns:repeat(auto-fill,minmax(7em,1fr));gap:.1em .5em;font-size:.9em}
.gp-moves li{list-style:decimal;margin-left:2em}
.gp-moves li:last-child{font-weight:700}`;
