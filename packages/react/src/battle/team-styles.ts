/** What the log and the builder share. A team has a colour, and a shape of portrait too. */
export const teamCss = `
.gp [data-team=A]{--gp-side:var(--gp-seat-1)}
.gp [data-team=B]{--gp-side:var(--gp-seat-2)}
.gp-battle-portrait{display:block;flex:none;aspect-ratio:1;border-radius:22%;overflow:hidden;color:var(--gp-side,var(--gp-seat-4));background:color-mix(in srgb,currentColor 16%,var(--gp-surface))}
[data-team=B] .gp-battle-portrait{border-radius:50% 50% 22% 22%}`;
