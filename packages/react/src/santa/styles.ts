export const santaCss = `
.gp-santa{--gp-santa-station:var(--gridplay-station,var(--gp-seat-3))}
.gp-santa .gp-art,.gp-santa-player svg,.gp-santa-news svg{fill:currentColor}
.gp-santa-line{fill:none;stroke-linecap:round;stroke-linejoin:round}
.gp-santa-fur{fill:#fff;stroke:#a9a295;stroke-width:1.5}
.gp .gp-santa .gp-santa-number{fill:var(--gp-surface);font-size:26px;font-weight:700;text-anchor:middle;dominant-baseline:central}
.gp .gp-santa .gp-santa-chance{fill:var(--gp-text);font-size:25px;stroke:var(--gp-square);stroke-width:5;stroke-opacity:.75;stroke-linejoin:round;paint-order:stroke}
.gp-santa-badge{stroke:var(--gp-square);stroke-width:3}
.gp-santa-wash{opacity:.14}
.gp-santa-mover,.gp-santa-target,.gp-santa-seen{fill-opacity:.14;stroke:currentColor;stroke-width:4}
.gp-santa-target{fill-opacity:0;stroke-width:6;stroke-dasharray:1 11;stroke-linecap:round}
.gp-santa-seen{fill-opacity:.08;stroke-dasharray:6 4}
.gp-santa-trail{stroke-width:6;opacity:.55}
.gp-santa-heading{display:flex;gap:1em;align-items:baseline;justify-content:space-between}
.gp-santa-heading .gp-muted{flex:none}
.gp-santa-news{display:flex;gap:.6em;align-items:flex-start}
.gp-santa-news svg{flex:none;width:2.7em;color:var(--gp-seat-2)}
.gp-santa-news .gp-santa-pips{width:4em;stroke:currentColor}
.gp .gp-santa-clues{min-height:2.1em;gap:.25em;padding-top:.3em;font-size:.85em}
.gp .gp-santa-clues li{padding:.15em .55em;border-radius:1em;background:var(--gp-soft)}
.gp-santa-players{display:grid;grid-template-columns:repeat(auto-fill,minmax(8em,1fr));gap:.4em}
.gp .gp-santa-player{gap:.4em;padding:.35em .5em .45em}
.gp-santa-player svg{flex:none;width:1.9em;color:var(--gp-side)}
.gp-santa-player div{flex:1;min-width:0;font-size:.9em;line-height:1.25}
.gp-santa-player p::after{content:"";display:block;height:.3em;margin-top:.2em;border-radius:1em;background:linear-gradient(90deg,var(--gp-side) var(--gp-santa-left),var(--gp-line) 0)}
.gp .gp-santa-moves{display:none;padding:.5em .7em;border-radius:.7em;background:var(--gp-soft);color:var(--gp-muted);font-size:.85em}
.gp-santa-moves [data-event=turn]:not(:first-child){margin-top:.3em;padding-top:.3em;border-top:1px solid var(--gp-line)}
.gp-santa-moves :last-child{color:var(--gp-text);font-weight:600}
@container (min-width:700px){.gp .gp-santa-moves{display:block}}
.gp-santa-route,.gp-santa-wayfinder{font-size:.9em}
.gp-santa-wayfinder>p{width:100%}
.gp-santa-pad{display:grid;grid-template-columns:repeat(3,auto);gap:.4em;margin-inline-end:calc(100% - 15.5em);direction:ltr}
.gp-santa-overview{width:5.6em;border-radius:.6em;background:var(--gp-soft)}`;
