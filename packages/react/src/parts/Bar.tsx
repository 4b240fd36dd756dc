import { memo, type ReactElement } from "react";

/** A share, from 0 to 1, as an SVG percentage. */
export function percent(share: number): string {
  return `${Number((100 * share).toFixed(2))}%`;
}

/** A bar that is filled to a share. It is SVG because a width in markup needs no `style` there. It needs bar.css. */
export const Bar = memo(function Bar({ share }: { readonly share: number }): ReactElement {
  return (
    <svg className="gp-bar" aria-hidden="true">
      <rect width={percent(Math.max(0, share) || 0)} height="100%" />
    </svg>
  );
});
