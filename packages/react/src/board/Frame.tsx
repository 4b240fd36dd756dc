import type { HTMLAttributes, ReactElement, Ref } from "react";
import type { FrameProps } from "./props.ts";
import { themeCss } from "./theme.ts";

interface FrameOwnProps extends FrameProps, Pick<HTMLAttributes<HTMLElement>, "children"> {
  /** The component's name in `data-gridplay`, by which drivers find it. */
  readonly name: string;
  readonly label: string;
  readonly css: string;
  readonly outerRef?: Ref<HTMLDivElement>;
}

/** A component's outer element. It carries its own styles, which is what makes it work in a shadow root and on a server. */
export function Frame({
  name,
  label,
  css,
  outerRef,
  theme,
  className,
  style,
  nonce,
  children,
}: FrameOwnProps): ReactElement {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for forms, and resists sizing
    <div
      ref={outerRef}
      role="group"
      aria-label={label}
      data-gridplay={name}
      className={className ? `gp ${className}` : "gp"}
      style={theme ? ({ "--gridplay-scheme": theme, ...style } as FrameProps["style"]) : style}
    >
      {/* biome-ignore lint/security/noDangerouslySetInnerHtml: our own constant; as a child, React 18 would escape it on the server */}
      <style nonce={nonce} dangerouslySetInnerHTML={{ __html: themeCss + css }} />
      {children}
    </div>
  );
}
