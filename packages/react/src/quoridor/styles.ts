export const quoridorCss = `
.gp .gp-number{fill:var(--gp-surface);font-size:24px;font-weight:600;text-anchor:middle;dominant-baseline:central}
.gp-quoridor .gp-art,.gp-player svg{fill:currentColor}
.gp-ghost{opacity:.6}
.gp-refused{fill:none;stroke:currentColor;stroke-width:5;stroke-dasharray:9}
.gp-quoridor .gp-over rect{fill:none;pointer-events:all;cursor:pointer}
.gp-quoridor .gp-title{flex:1;line-height:2.2}
.gp-player svg{flex:none;width:1.7em;color:var(--gp-side)}
.gp-moves{display:grid;grid-template-columns:repeat(auto-fill,minmax(7.2em,1fr))}
.gp-moves li{list-style:decimal;margin-left:2em}`;
