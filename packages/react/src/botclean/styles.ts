export const botcleanCss = `
.gp-botclean{--gp-dirt:var(--gridplay-dirt,light-dark(#8c6239,#c4955f))}
.gp-botclean-brush{stroke:var(--gp-heat);stroke-width:3.5}
.gp-botclean-track{stroke:var(--gp-seat-1);stroke-width:9;stroke-linecap:round}
.gp-botclean .gp-art .gp-note{stroke-width:calc(2.5px + .4px*var(--gp-side-cells))}
.gp-botclean .gp-art .gp-note text{stroke-width:7}
.gp-botclean-new{transform-origin:50px 50px;animation:gp-botclean-grow var(--gp-duration) ease-out}
@keyframes gp-botclean-grow{from{opacity:0;scale:.4}}
.gp-botclean-fog rect{fill:light-dark(#59637a33,#05070a66)}
.gp-botclean-unseen rect{fill:light-dark(#59637a8c,#05070aa6)}
.gp-botclean-fog path{stroke:var(--gp-square);stroke-width:3;stroke-linecap:round;opacity:.7}
.gp-botclean-figures{display:grid;grid-template-columns:1.25fr 1fr 1fr;gap:.4em}
.gp-botclean-figures div{padding:.4em .6em;border-radius:.7em;background:var(--gp-soft)}
.gp-botclean-figures dt,.gp-botclean-input figcaption{font-size:.85em}
.gp-botclean-figures dd{font-size:1.35em;font-weight:650;line-height:1.2;font-variant-numeric:tabular-nums;white-space:nowrap}
.gp-botclean-input{margin:0;padding:.4em .6em;border-radius:.7em;background:var(--gp-soft);container-type:inline-size}
.gp-botclean-input pre{margin:0;padding:0;border:0;background:none;color:inherit;font:min(1em,130cqw/var(--gp-side-cells))/1.15 ui-monospace,monospace;letter-spacing:.12em;direction:ltr}`;
