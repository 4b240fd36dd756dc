/** The styles of `SquareGrid` and of what is drawn in it. A board that uses the grid puts them before its own. */
export const gridCss = `
.gp-stage{position:relative;align-self:start;width:100%;max-width:calc(var(--gridplay-max-height,max(86vh,420px))*var(--gp-aspect));margin:0 auto;direction:ltr;user-select:none;-webkit-user-select:none;-webkit-tap-highlight-color:transparent;touch-action:manipulation}
.gp-art{display:block;width:100%;border-radius:var(--gp-radius);background:var(--gp-board)}
.gp-art text{fill:var(--gp-muted);font-size:24px;font-weight:600;text-anchor:middle;dominant-baseline:central}
.gp-squares{fill:var(--gp-square)}
.gp-grid,.gp-over{position:absolute;inset:0;display:flex;flex-direction:column}
.gp-over{width:100%;height:100%;pointer-events:none}
.gp-grid div{display:flex;flex:1;border-radius:16%}
.gp .gp-grid :focus-visible{outline-offset:-3px}
.gp-grid [data-legal]{cursor:pointer}
.gp-piece{transition:transform var(--gp-duration) ease-out}
.gp-art .gp-note{fill:none;stroke:currentColor;stroke-width:7;stroke-linecap:round;stroke-linejoin:round}
.gp-art .gp-note text{fill:var(--gp-text);stroke:var(--gp-square);paint-order:stroke;font-size:30px}
@media (forced-colors:active){.gp-squares{stroke:CanvasText;stroke-width:2}}`;
