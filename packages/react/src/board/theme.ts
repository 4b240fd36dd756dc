/**
 * The styles that every component shares. A public `--gridplay-*` variable, set on any ancestor, wins over the default
 * in the private `--gp-*` one that rules use. Text and accent colours reach WCAG AA on `surface` and on `soft`.
 */
export const themeCss = `
.gp{color-scheme:var(--gridplay-scheme,light dark);
--gp-surface:var(--gridplay-surface,light-dark(#fff,#191d24));
--gp-soft:var(--gridplay-soft,light-dark(#f3f1ec,#242a34));
--gp-text:var(--gridplay-text,light-dark(#1e2430,#eceef2));
--gp-muted:var(--gridplay-muted,light-dark(#5a6270,#a6afbd));
--gp-line:var(--gridplay-line,light-dark(#dcd8ce,#39414f));
--gp-board:var(--gridplay-board,light-dark(#e3dccd,#101318));
--gp-square:var(--gridplay-square,light-dark(#fcfaf5,#2c3441));
--gp-seat-1:var(--gridplay-seat-1,light-dark(#1f62c9,#74adff));
--gp-seat-2:var(--gridplay-seat-2,light-dark(#bd3a22,#ff9175));
--gp-seat-3:var(--gridplay-seat-3,light-dark(#17754f,#5ccf9c));
--gp-seat-4:var(--gridplay-seat-4,light-dark(#8542bd,#caa0f7));
--gp-accent:var(--gridplay-accent,var(--gp-seat-1));
--gp-good:var(--gridplay-good,light-dark(#17754f,#5ccf9c));
--gp-bad:var(--gridplay-bad,light-dark(#b3261e,#ff9c94));
--gp-heat:var(--gridplay-heat,light-dark(#e8890c,#d98a1c));
--gp-radius:var(--gridplay-radius,14px);
--gp-duration:var(--gridplay-duration,200ms);
container-type:inline-size;width:100%;color:var(--gp-text);font:15px/1.4 var(--gridplay-font,system-ui,sans-serif);text-align:start}
.gp,.gp *{box-sizing:border-box}
.gp :where(p,ol,ul,dl,dd){margin:0;padding:0;list-style:none}
.gp :focus-visible{outline:3px solid var(--gp-text);outline-offset:1px}
.gp .gp-card{position:relative;padding:clamp(8px,2.4cqw,24px);background:var(--gp-surface);border:1px solid var(--gp-line);border-radius:var(--gp-radius);font-size:clamp(14px,1.5cqw,22px);overflow-wrap:anywhere}
.gp-layout,.gp-panel{display:grid;gap:.75em;grid-template-columns:minmax(0,1fr);align-content:start}
@container (min-width:700px){.gp-layout{grid-template-columns:minmax(0,2fr) minmax(16em,1fr);gap:1.5em}}
.gp-row{display:flex;flex-wrap:wrap;gap:.4em;align-items:center}
.gp-title{font-size:1.2em;font-weight:600}
.gp-muted,.gp-message{color:var(--gp-muted)}
.gp-message{min-height:2.8em}
.gp-alert{color:var(--gp-bad);font-weight:600}
.gp-chip{display:flex;flex:1 1 8em;gap:.5em;align-items:center;padding:.4em .6em;border:2px solid transparent;border-radius:.7em;background:var(--gp-soft)}
.gp-chip[aria-current=true]{border-color:var(--gp-side,var(--gp-accent))}
.gp-button{display:inline-flex;align-items:center;justify-content:center;min-width:2.6em;min-height:2.6em;margin:0;padding:0 .65em;border:1px solid var(--gp-line);border-radius:.6em;background:var(--gp-surface);color:inherit;font:inherit;font-weight:600;cursor:pointer;touch-action:manipulation}
.gp-button:hover{background:var(--gp-soft)}
.gp-button.gp-primary,.gp-button[aria-pressed=true]{border-color:transparent;background:var(--gp-accent);color:var(--gp-surface)}
.gp-button[aria-disabled]{opacity:.4;cursor:default}
.gp-button svg{width:1.2em;fill:none;stroke:currentColor;stroke-width:2;stroke-linecap:round;stroke-linejoin:round}
.gp-unseen{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}
@media (prefers-reduced-motion:reduce){.gp{--gp-duration:0s}}
@media (forced-colors:active){.gp{--gp-surface:Canvas;--gp-soft:Canvas;--gp-board:Canvas;--gp-square:Canvas;--gp-text:CanvasText;--gp-muted:CanvasText;--gp-line:CanvasText}
.gp-chip:not([aria-current=true]){border-style:dotted}.gp-button[aria-pressed=true]{border:3px solid}}`;
