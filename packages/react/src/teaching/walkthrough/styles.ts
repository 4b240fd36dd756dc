/** Narrow, it shows the current cell above the board, under buttons that stay in reach. Wide, all the cells scroll beside it. */
export const walkthroughCss = `
.gp-walk{--gp-fix:light-dark(#8a5300,#f2bd66);position:relative;font-size:clamp(14px,1.15cqw,22px);overflow-wrap:anywhere}
.gp-walk [data-verdict]{--gp-tone:var(--gp-muted)}
.gp-walk [data-verdict=matches]{--gp-tone:var(--gp-good)}
.gp-walk [data-verdict=corrected]{--gp-tone:var(--gp-fix);--gp-wash:var(--gp-heat)}
.gp-walk [data-verdict=differs]{--gp-tone:var(--gp-bad);--gp-wash:var(--gp-bad)}
.gp-walk-title,.gp-walk-stepper,.gp-walk-console,.gp-walk-board{border:1px solid var(--gp-line);border-radius:var(--gp-radius);background:var(--gp-surface)}
.gp-walk-cells{display:contents}
.gp-walk-title{grid-column:1/-1;display:flex;flex-wrap:wrap;gap:.35em 1em;align-items:center;justify-content:space-between;padding:.8em 1.1em}
.gp-walk-title h2{margin:0;padding:0;border:0;color:inherit;font:inherit;font-size:1.45em;font-weight:680;line-height:1.2;letter-spacing:-.015em}
.gp-walk-title p{flex:1 1 100%}
.gp-walk-badge{display:inline-flex;gap:.3em;align-items:center;color:var(--gp-tone);font-size:.86em;font-weight:600}
.gp-walk-badge svg{flex:none;width:1.15em;fill:none;stroke:currentColor;stroke-width:2.6;stroke-linecap:round;stroke-linejoin:round}
.gp-walk-stepper{position:sticky;top:0;z-index:2;display:flex;flex-wrap:wrap;gap:.3em 1em;margin-block:.6em;padding:.6em;font-variant-numeric:tabular-nums}
.gp-walk-stepper .gp-row{flex:1 1 auto;flex-wrap:nowrap;white-space:nowrap}
.gp-walk-stepper .gp-row+.gp-row{flex:99 1 13em;gap:.8em;padding-inline:.3em}
.gp-walk-stepper :is([data-command=back],[data-command=forward]){flex:1 1 auto;min-width:4.6em}
.gp-walk-stepper input{flex:1;min-width:0;height:2em;margin:0;accent-color:var(--gp-accent);cursor:pointer}
.gp .gp-walk-console{position:relative;padding:.4em;outline-offset:-3px;scrollbar-width:thin}
.gp-walk-console pre{margin:0;padding:0;background:none;color:inherit;font:.9em/1.5 var(--gridplay-code-font,ui-monospace,SFMono-Regular,Menlo,Consolas,monospace);font-variant-ligatures:none;white-space:pre-wrap;tab-size:3}
.gp-walk-console dt{color:var(--gp-muted);font-size:.78em;font-weight:600;line-height:1.75}
.gp .gp-walk-cell,.gp .gp-walk-given{position:relative;padding:.45em .6em .6em;border:2px solid transparent;border-radius:.7em}
.gp .gp-walk-cell[data-when=now]{border-color:var(--gp-accent)}
.gp-walk-cell[data-when=future] [data-part=typescript]{display:none}
.gp-walk-cell[data-when=future],.gp-walk-cell[data-when=future] pre span,.gp-walk-parts details,.gp-walk-comment,.gp-walk-note{color:var(--gp-muted)}
.gp-walk-head{display:flex;flex-wrap:wrap;gap:0 1em;align-items:center;justify-content:space-between;margin-bottom:.2em}
.gp-walk-head button{min-height:24px;margin:0;padding:0;border:0;background:none;color:inherit;font:inherit;font-size:.9em;font-weight:650;cursor:pointer}
[data-when=now] .gp-walk-head button{color:var(--gp-accent)}
[data-when=future] .gp-walk-head button::after{content:"";position:absolute;inset:0}
.gp-walk-cell[data-when=future]:hover{background:var(--gp-soft)}
.gp .gp-walk-note{margin-bottom:.4em;font-size:.93em}
.gp-walk-parts{display:grid;gap:.25em}
.gp-walk-parts :is([data-part=prints],[data-part=returns],[data-part=throws]) dd{padding:.35em .6em;border-radius:.45em;background:var(--gp-soft)}
.gp-walk-parts [data-part=throws] pre{color:var(--gp-bad)}
.gp-walk-string{color:var(--gp-seat-3)}.gp-walk-number{color:var(--gp-seat-1)}.gp-walk-keyword{color:var(--gp-seat-4)}
.gp-walk-compare{display:grid;gap:.5em;margin-top:.6em;padding:.55em .75em .65em;border-inline-start:3px solid var(--gp-tone);border-radius:.45em;background:color-mix(in srgb,var(--gp-wash) 9%,var(--gp-surface))}
.gp-walk-compare dl{display:flex;flex-wrap:wrap;gap:.3em 2em}
.gp-walk-compare dl>div{flex:1 1 auto}
.gp-walk-compare p{font-size:.93em}
.gp-walk-compare b{margin-inline-end:.2em;color:var(--gp-tone)}
.gp-walk-compare mark{border-radius:2px;background:color-mix(in srgb,var(--gp-wash) 34%,var(--gp-surface));color:inherit;box-shadow:0 2px var(--gp-tone)}
.gp-walk-file{padding:.5em .75em .3em}
.gp-walk-console summary{padding-block:.3em;color:var(--gp-muted);font-size:.86em;cursor:pointer}
.gp-walk-file pre{margin-top:.6em}
.gp-walk-board{margin-top:.6em;isolation:isolate}
.gp-walk-board>.gp>.gp-card{border-color:transparent}
.gp-walk-caption{display:flex;flex-wrap:wrap;gap:.3em 1em;align-items:center;justify-content:space-between;padding:.6em .6em .6em 1em;border-bottom:1px solid var(--gp-line);font-weight:600}
.gp .gp-walk-empty{padding:4em 1em;color:var(--gp-muted);text-align:center}
@container (min-width:480px){
.gp-walk-title .gp-walk-badge{padding:.25em .8em .25em .55em;border:1px solid;border-radius:2em}
.gp-walk-parts>div{display:grid;grid-template-columns:5.4em minmax(0,1fr);align-items:baseline}
.gp .gp-walk-parts dd{padding-inline:.6em}}
@container (width < 780px){.gp-walk-cell:not([data-when=now]){display:none}}
@container (min-width:780px){
.gp-walk{display:grid;grid-template-columns:minmax(0,1fr);gap:1em;align-items:start}
.gp-walk-cells{display:block}
.gp-walk-stepper{position:static;margin:0;border-end-start-radius:0;border-end-end-radius:0}
.gp-walk-board{margin:0}
.gp-walk-caption{min-height:calc(3.8em + 1px)}
.gp-walk[data-has-board=true]{grid-template-columns:minmax(0,7fr) minmax(0,5fr)}
.gp .gp-walk-console{max-height:max(24em,100vh - 12.6em);overflow-y:auto;border-top:0;border-start-start-radius:0;border-start-end-radius:0}}
@media (forced-colors:active){.gp .gp-walk-cell:not([data-when=now]),.gp .gp-walk-given{border-color:Canvas}}`;
