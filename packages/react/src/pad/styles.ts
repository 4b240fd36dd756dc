export const padCss = `
.gp-pad{display:grid;grid-template-areas:". up ." "left centre right" ". down corner";grid-template-columns:repeat(3,minmax(0,5.5em));gap:.3em;justify-content:center;direction:ltr}
.gp-pad .gp-button{display:flex;width:100%;height:100%}
.gp-pad-corner{grid-area:corner;font-size:.85em}
.gp-pad-corner .gp-button{border-color:transparent;color:var(--gp-muted)}`;
