import { useEffect } from "react";
import { FORCE_RE_RENDER } from "storybook/internal/core-events";
import { useStorybookApi, useStorybookState } from "storybook/manager-api";

const CODE = "storybook/docs/panel";
const CONTROLS = "addon-controls";

/** Opens a Playground on its controls, and any other story under Boards on its code. It draws nothing. */
export function PanelChooser(): null {
  const api = useStorybookApi();
  const { storyId, selectedPanel } = useStorybookState();

  // Storybook keeps the last panel, and shows nothing for a story that does not have it.
  useEffect(() => {
    if (storyId?.startsWith("boards-")) api.setSelectedPanel(storyId.endsWith("--playground") ? CONTROLS : CODE);
  }, [api, storyId]);

  // The code panel hears only what is sent while it is open, and a Playground sends its code when it renders.
  useEffect(() => {
    if (selectedPanel === CODE && storyId?.endsWith("--playground")) api.emit(FORCE_RE_RENDER);
  }, [api, storyId, selectedPanel]);

  return null;
}
