// What the page of `page.tsx` runs.
import type { ReactPortal } from "react";
import { createPortal, flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { livePart } from "./islands.tsx";

// The parts share one root, which keeps the ids that they make apart.
const root = createRoot(document.createElement("div"));
const portals: ReactPortal[] = [];

function drawLive(host: HTMLElement): void {
  observer.unobserve(host);
  host.replaceChildren();
  portals.push(createPortal(livePart(host), host));
  flushSync(() => root.render([...portals]));
  // What the address points to may have been replaced or moved.
  if (location.hash) location.replace(location.href);
}

// A class has hundreds of boards, so a part waits until it is on show.
const observer = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) if (contentRect.width > 0) drawLive(target as HTMLElement);
});
for (const host of document.querySelectorAll("[data-island]")) observer.observe(host);
