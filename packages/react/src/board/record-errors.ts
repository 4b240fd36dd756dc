/** The errors of matches that come from a stored record, so that a new game is a way out of them. */
export const recordErrors: WeakSet<Error> = /* @__PURE__ */ new WeakSet();
