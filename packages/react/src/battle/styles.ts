export const battleCss = `
.gp-battle{--gp-gutter:1.7em;--gp-row:2.3em;display:grid;grid-template-columns:minmax(0,1fr);gap:.6em 1.5em}
.gp-battle .gp-battle-head{grid-column:1/-1;justify-content:space-between}
.gp-battle-extra{grid-column:1/-1}
.gp-battle .gp-title span{margin-left:.3em;font-size:.83em;font-weight:450;white-space:nowrap}
.gp-battle :is(small,[role=meter],.gp-battle-badge){font-size:.82em;font-variant-numeric:tabular-nums}
.gp-battle-roster{align-self:start;max-height:var(--gridplay-max-height,46em);margin:-4px;padding:0 4px 4px;overflow:hidden auto;direction:ltr;scroll-padding:3em}
.gp-battle-roster [role=row]{display:grid;grid-template-columns:repeat(2,minmax(0,1fr));gap:var(--gp-gutter);padding:.2em 0}
.gp-battle-roster>[role=row]{position:sticky;top:0;z-index:2;margin-bottom:.4em;background:var(--gp-surface)}
.gp-battle-roster [role=columnheader]{display:flex;flex-wrap:wrap;gap:0 .5em;align-items:baseline;justify-content:space-between;padding:.45em 0 .3em;border-bottom:3px solid var(--gp-side);color:var(--gp-side)}
.gp-battle-roster small{color:var(--gp-muted)}
.gp-battle-roster [role=rowgroup]{position:relative;display:grid;grid-template-columns:minmax(0,1fr);grid-auto-rows:1fr}
.gp-battle-member{position:relative;display:grid;grid-template-columns:1.6em minmax(0,1fr);gap:.1em .25em;align-content:start;align-items:center;padding:.25em;border:2px solid transparent;border-radius:.7em;background:color-mix(in srgb,var(--gp-heat) var(--gp-warmth,0%),var(--gp-soft));transition:border-color var(--gp-duration)}
[data-filters=true] .gp-battle-member{cursor:pointer}
.gp-battle-member[data-acted]{border-color:var(--gp-side)}
.gp-battle-member[aria-selected=true]{box-shadow:0 0 0 2px var(--gp-text)}
.gp-battle-member[aria-selected=true] b{text-decoration:underline}
.gp-battle-member[data-mark]:after{content:"";position:absolute;inset:-2px;border:3px solid var(--gp-text);border-radius:inherit}
.gp-battle-member[data-mark=good]:after{border-color:var(--gp-good)}
.gp-battle-member[data-mark=bad]:after{border:3px dashed var(--gp-bad)}
.gp-battle-name{display:flex;gap:.4em;align-items:baseline;justify-content:space-between;font-size:.78em;white-space:nowrap}
.gp-battle-name b{overflow:hidden;font-weight:600;text-overflow:ellipsis}
.gp-battle-name small{position:absolute;clip-path:inset(50%)}
.gp-battle-bars{position:relative;grid-column:1/-1;line-height:1.15}
.gp-battle-bars [role=meter]{display:grid;grid-template-columns:1fr minmax(2.7em,auto);gap:.3em;align-items:center;text-align:right;white-space:nowrap}
.gp-battle-bars i{display:block;height:.65em;border-radius:1em;background:var(--gp-line);overflow:hidden;forced-color-adjust:none}
.gp-battle-bars i i{background:var(--gridplay-health,var(--gp-good));transition:width var(--gp-duration) ease-out}
.gp-battle-bars [data-vital=mana]{color:var(--gp-muted)}
.gp-battle-bars [data-vital=mana] i{height:.35em}
.gp-battle-bars [data-vital=mana] i i{background:var(--gridplay-mana,var(--gp-seat-4))}
.gp-battle-member[data-dead]{border:2px dashed var(--gp-line);background:none;color:var(--gp-muted)}
.gp-battle-member[data-dead] .gp-battle-portrait{filter:grayscale(1);opacity:.5}
.gp-battle-member[data-dead] [role=meter]{opacity:0}
.gp-battle-bars p{position:absolute;font-size:.82em}
.gp-battle-badge{position:absolute;z-index:1;top:-.75em;left:.5em;max-width:60%;padding:0 .5em;overflow:hidden;border:1px solid transparent;border-radius:1em;background:var(--gp-text);color:var(--gp-surface);font-weight:700;line-height:1.25;white-space:nowrap;text-overflow:ellipsis}
.gp-battle-badge[data-change]{left:auto;right:.3em;background:var(--gp-bad);animation:gp-battle-pop var(--gp-duration) ease-out}
.gp-battle-badge[data-change=gain]{background:var(--gp-good)}
@keyframes gp-battle-pop{from{transform:scale(.4)}}
.gp-battle-arrows{position:absolute;top:0;left:calc(50% - var(--gp-gutter)/2);width:var(--gp-gutter);height:100%;pointer-events:none}
.gp-battle-arrows,.gp-battle-arrows svg{overflow:visible}
.gp-battle-shaft{fill:none;stroke:currentColor;stroke-width:2.5;vector-effect:non-scaling-stroke}
.gp-battle-story{display:flex;flex-direction:column;gap:.5em;min-width:0}
.gp-battle-story .gp-message{min-height:0;font-size:.85em;line-height:1.25}
.gp-battle-filter{display:flex;gap:.6em;align-items:center;white-space:nowrap}
.gp-battle-filter select{flex:1;min-width:0;min-height:2.2em}
.gp-battle-log{position:relative;flex:1 0 var(--gridplay-log-height,calc(var(--gp-row)*10));max-height:calc(var(--gp-row)*75);border-radius:.7em;background:var(--gp-soft)}
.gp-battle-log>[role=listbox]{position:absolute;inset:0;overflow:hidden auto;overflow-anchor:none;border-radius:inherit;scrollbar-width:thin;scroll-behavior:auto}
.gp-battle-log>p{position:absolute;inset:0;display:grid;place-items:center;pointer-events:none}
.gp-battle-footer{display:flex;gap:.6em;align-items:center;justify-content:space-between}
.gp-battle-footer button{flex:none;min-height:2.2em}
.gp-battle-lines [role=group]{position:relative;box-shadow:0 -1px var(--gp-line)}
.gp-battle-lines [role=group]:before{content:attr(aria-label);position:absolute;top:0;right:.6em;color:var(--gp-muted);font-size:.75em;line-height:calc(var(--gp-row)/.75);pointer-events:none}
.gp-battle-lines [role=option]{display:flex;align-items:center;height:var(--gp-row);padding:0 .4em 0 1.2em;border-left:3px solid var(--gp-side);cursor:pointer}
.gp-battle-lines [role=option]:first-child{padding-right:5.3em}
.gp-battle-lines span{display:-webkit-box;overflow:hidden;-webkit-box-orient:vertical;-webkit-line-clamp:2;font-size:.85em;line-height:1.15}
.gp-battle-lines [role=option]:hover{background:var(--gp-surface)}
.gp-battle-lines [role=option][data-event=acts]{padding-left:.5em;color:var(--gp-side);font-weight:600}
.gp-battle-lines :is([data-event=dies],[data-event=kaboom],[data-event=revives]){font-weight:650}
.gp-battle-lines [role=option][data-event=ends]{padding-left:.5em;border-color:var(--gp-text);font-weight:750}
.gp-battle-lines [role=option][aria-selected=true]{background:var(--gp-surface);outline:2px solid var(--gp-text);outline-offset:-2px}
@container (min-width:440px){.gp-battle{--gp-gutter:3em;--gp-row:2.1em}
.gp-battle-member{grid-template-columns:2.9em minmax(0,1fr);gap:0 .5em;padding:.25em .45em .25em .25em}
.gp-battle-member .gp-battle-portrait{grid-row:span 2}.gp-battle-bars{grid-column:auto;align-self:start;min-height:1.9em}.gp-battle-name,.gp-battle-lines span{font-size:.9em}.gp-battle-name small{position:static;clip-path:none}
[data-is-tall=true] .gp-battle-member{grid-template-columns:2.2em minmax(0,1fr);padding-block:.1em}
[data-is-tall=true] .gp-battle-bars{display:grid;grid-auto-flow:column;grid-template-columns:2fr;grid-auto-columns:1fr;gap:.5em;min-height:0}
[data-is-tall=true] .gp-battle-bars [data-vital=mana]{grid-template-columns:1fr minmax(1.4em,auto)}}
@container (min-width:760px){.gp-battle[data-has-log=true]{grid-template-columns:minmax(0,5fr) minmax(0,4fr)}}
@media (forced-colors:active){.gp-battle-member:not([data-acted]){border-style:dotted}.gp-battle-bars i{outline:1px solid}.gp-battle-bars i i{background:CanvasText!important}.gp-battle .gp-battle-badge{border-color:CanvasText;background:Canvas!important;color:CanvasText}.gp-battle-log{outline:1px solid}}`;
