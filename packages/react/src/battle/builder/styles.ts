export const builderCss = `
.gp-battle-builder{display:grid;grid-template-columns:minmax(0,1fr);gap:1em 1.5em;font-variant-numeric:tabular-nums}
.gp-battle-builder .gp-battle-small{font-size:.85em}
.gp-battle-shop{display:grid;gap:.5em;align-content:start}
.gp-battle-shop>li{display:grid;grid-template-columns:3.4em minmax(0,1fr);gap:.4em .7em;align-items:center;padding:.5em;border-radius:.7em;background:var(--gp-soft)}
.gp-battle-price{margin-left:.3em;padding:.1em .55em;border-radius:1em;background:color-mix(in srgb,var(--gp-heat) 25%,var(--gp-surface));font-size:.85em;font-weight:600;white-space:nowrap}
.gp-battle-steppers{display:flex;grid-column:1/-1;gap:.9em;justify-content:space-around}
.gp-battle-stepper{display:grid;grid-template-columns:auto minmax(1.7em,auto) auto;align-items:center;color:var(--gp-side);text-align:center}
.gp-battle-stepper small{grid-column:1/-1;font-size:.8em;font-weight:600}
.gp-battle-builder :is(.gp-battle-stepper,.gp-battle-camp) .gp-button{min-width:2.3em;min-height:2.3em;padding:0}
.gp-battle-camp{display:grid;grid-template-columns:minmax(0,1fr) auto;gap:.2em .5em;align-items:center;padding:.3em .4em .5em .7em;border-left:4px solid var(--gp-side);border-radius:.3em .7em .7em .3em;background:var(--gp-soft)}
.gp-battle-camp b{margin-right:.3em;color:var(--gp-side)}
.gp-battle-camp>:last-child{display:flex;flex-wrap:wrap;grid-column:1/-1;gap:.25em;align-items:center;min-height:2.5em}
.gp-battle-camp>p.gp-battle-small{min-height:2.94em}
.gp-battle-camp li{position:relative;width:2.5em}
.gp-battle-odds,.gp-battle-odds ul{display:grid;gap:.5em}
.gp-battle-odds li{display:grid;grid-template-columns:minmax(0,1fr) auto;gap:.15em 0;align-items:center}
.gp-battle-odds li b{margin:0 .25em}
.gp-battle-odds small{white-space:nowrap}
.gp-battle-odds .gp-button{grid-area:1/2/3;min-height:2.3em;margin-left:.7em}
.gp-battle-gauge{position:relative;grid-column:1;height:.8em;border-radius:.25em;background:var(--gp-soft);forced-color-adjust:none}
.gp-battle-gauge i{display:block;height:100%;border-radius:inherit;background:var(--gp-side,var(--gp-muted))}
.gp-battle-odds .gp-battle-gauge b{position:absolute;top:-.15em;bottom:-.15em;margin:0;border:solid var(--gp-text);border-width:0 1px;background:linear-gradient(var(--gp-text) 0 0) center/100% 1px no-repeat}
.gp-battle-odds progress{width:100%;height:.5em;accent-color:var(--gp-muted)}
.gp-battle-odds ul:not([aria-busy=true])+progress{visibility:hidden}
.gp-battle-odds .gp-message{font-size:.85em}
@container (min-width:540px){.gp-battle-shop>li{grid-template-columns:3.8em minmax(0,1fr) auto}.gp-battle-steppers{grid-column:auto}}
@container (min-width:860px){.gp-battle-builder{grid-template-columns:minmax(0,8fr) minmax(0,5fr)}}
@media (forced-colors:active){.gp-battle-shop>li,.gp-battle-gauge{outline:1px solid}}`;
