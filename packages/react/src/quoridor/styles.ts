export const quoridorCss = `
.gp-quoridor{--gp-fence:var(--gridplay-fence,light-dark(#6f4b26,#dcb877))}
.gp .gp-number{fill:var(--gp-surface);font-size:26px;font-weight:700;text-anchor:middle;dominant-baseline:central}
.gp-tint{fill:currentColor;opacity:.16}
.gp-step{fill:currentColor;opacity:.75}
.gp-path .gp-note>:first-child{stroke-dasharray:1 14}
.gp-fence{animation:gp-appear var(--gp-duration)}
@keyframes gp-appear{from{opacity:0}}
.gp-ghost{opacity:.6}
.gp-refused rect{fill-opacity:.25;stroke:currentColor;stroke-width:4;stroke-dasharray:9 7}
.gp-slots{fill:none;pointer-events:all;cursor:pointer}
.gp-heading{min-height:2.6em}
.gp-heading p{flex:1}
.gp-player svg{flex:none;width:1.7em;color:var(--gp-side)}
.gp-player p{font-size:.9em}
.gp-hint{min-height:4em}
.gp-bar{height:.7em;margin-bottom:.4em;border-radius:1em;overflow:hidden;background:var(--gp-seat-2);forced-color-adjust:none}
.gp-bar div{height:100%;border-right:3px solid var(--gp-surface);background:var(--gp-seat-1);transition:width var(--gp-duration)}
.gp-moves{display:grid;grid-template-columns:repeat(auto-fill,minmax(6.4em,1fr));gap:.1em .5em;counter-reset:gp-round;font-size:.9em}
.gp-moves li::before{counter-increment:gp-round;content:counter(gp-round) ".";display:inline-block;width:1.9em;color:var(--gp-muted)}
.gp-moves li:last-child{font-weight:700}`;
