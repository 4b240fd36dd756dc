import type { ReactElement, ReactNode } from "react";
import { classNames } from "../styles/class-names.ts";
import { Style } from "../styles/Style.tsx";
import type { Sheet } from "../styles/sheet.ts";
import cardSheet from "./card.css.generated.ts";

interface CardProps {
  /** The class of the content, which `sheet` lays out. */
  readonly className: string;
  readonly sheet: Sheet;
  readonly children: ReactNode;
}

/** The bordered box inside an outer element that has `presetClass`. Its text is sized by its width. */
export function Card({ className, sheet, children }: CardProps): ReactElement {
  return (
    <>
      <div className="gp-card">
        <div className={classNames("gp-content", className)}>{children}</div>
      </div>
      <Style {...cardSheet} />
      <Style {...sheet} />
    </>
  );
}

/** The classes of an outer element that holds a `Card`. */
export function presetClass(className: string | undefined): string {
  return classNames("gp-preset", className);
}
