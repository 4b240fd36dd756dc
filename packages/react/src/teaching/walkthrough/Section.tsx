import type { ReactElement, ReactNode } from "react";

interface SectionProps {
  readonly name?: string;
  readonly heading: string;
  /** Stands above the text. */
  readonly folded?: ReactNode;
  readonly children: ReactNode;
}

/** A text under its heading, inside a `dl`. */
export function Section({ name, heading, folded, children }: SectionProps): ReactElement {
  return (
    <div data-part={name}>
      <dt>{heading}</dt>
      <dd>
        {folded}
        <pre>{children}</pre>
      </dd>
    </div>
  );
}
