"use client";

import { type Context, createContext, memo, type ReactNode, useContext, version } from "react";
import type { Sheet } from "./sheet.ts";

/** How sheets get into the page. */
export interface StyleTarget {
  readonly nonce?: string;
  /** Takes each sheet in place of a `<style>`. It must do nothing for one that it has. */
  readonly adopt?: (sheet: Sheet) => void;
}

export const StyleContext: Context<StyleTarget> = createContext<StyleTarget>({});

const CAN_HOIST = Number.parseInt(version, 10) >= 19;

/** Puts a sheet in the page or the shadow root: once for all components where React can, and else in place. */
export const Style = memo(function Style({ id, css }: Sheet): ReactNode {
  const { nonce, adopt } = useContext(StyleContext);
  if (adopt) {
    adopt({ id, css });
    return null;
  }
  // `renderToString` drops the nonce of a style that it hoists.
  if (CAN_HOIST && !nonce) {
    return (
      <style href={id} precedence="gridplay">
        {css}
      </style>
    );
  }
  // Browsers hide a nonce from scripts, which hydration would take for a mismatch.
  // biome-ignore lint/security/noDangerouslySetInnerHtml: our own rules; as a child, React 18 would escape them on the server
  return <style nonce={nonce} suppressHydrationWarning dangerouslySetInnerHTML={{ __html: css }} />;
});
