/**
 * How a record stands to the one that was stored before it: it is the same game, another in its place, or an earlier
 * one that Undo brought back. A `"damaged"` record could not be opened, and must not be written over.
 */
export type Standing = "same" | "replacement" | "brought-back" | "damaged";

/** What a match knows of the records that it took and gave. It is kept beside them, so it passes through an app's own `onChange`. */
export const standings: WeakMap<object, Standing> = /* @__PURE__ */ new WeakMap();
