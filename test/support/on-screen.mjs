const NEEDED = ["board", "status", "walls", "players", "controls", "pad", "tools", "score", "hint"]
  .map((part) => `[data-part="${part}"]`)
  .concat('[data-gridplay="timeline"]')
  .join(", ");

/** The names of a board's parts under `scope` that the window or a scrolling box cuts off. It throws if there is no board. */
export async function cutOff(scope) {
  await scope.locator('[data-part="board"]').first().waitFor({ state: "attached" });
  return scope.locator(NEEDED).evaluateAll(
    (parts) =>
      new Promise((resolve) => {
        const observer = new IntersectionObserver((entries) => {
          observer.disconnect();
          const cut = entries.filter(
            ({ boundingClientRect: whole, intersectionRect: seen }) =>
              whole.width * whole.height > 0 && Math.max(whole.height - seen.height, whole.width - seen.width) > 1,
          );
          resolve(cut.map(({ target }) => target.dataset.part ?? target.dataset.gridplay));
        });
        for (const part of parts) observer.observe(part);
      }),
  );
}

/** Opens a story inside Storybook's own interface, and returns the story's frame. `query` is more of the address. */
export async function showInManager(page, url, id, query = "") {
  await page.goto(`${url}?path=/story/${id}&globals=a11y.manual:!true${query}`);
  const story = page.frameLocator("#storybook-preview-iframe").locator("#storybook-root");
  await story.locator("[data-gridplay]").first().waitFor();
  return story;
}
