// Imported before React, this notes in `window.renders` each component that renders, the way React's DevTools find them.
const COMPONENT_TAGS = [0, 1, 11, 15];
const PERFORMED_WORK = 1;

function visit(fiber) {
  if (COMPONENT_TAGS.includes(fiber.tag) && fiber.flags & PERFORMED_WORK) window.renders.push(fiber.type.name);
  // A subtree that React skipped keeps its old fibers, flags and all.
  if (fiber.child === fiber.alternate?.child) return;
  for (let child = fiber.child; child; child = child.sibling) visit(child);
}

window.renders = [];
window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
  supportsFiber: true,
  inject: () => 1,
  onCommitFiberRoot: (_renderer, root) => visit(root.current),
  onCommitFiberUnmount() {},
};
