import { memo, type ReactElement } from "react";

export interface ButtonProps {
  /** Names the button for drivers, whatever its label: `data-command`. */
  readonly command: string;
  readonly label: string;
  /** It is called with no event, so a match's methods can be passed as they are. */
  readonly onClick: () => void;
  /** An outline to draw in place of the label, which then is the button's name and tooltip. */
  readonly icon?: string;
  /** Makes it a toggle. */
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** The one thing to do next. */
  readonly primary?: boolean;
}

export const Button = memo(function Button(props: ButtonProps): ReactElement {
  const { command, label, onClick, icon, pressed, disabled, primary } = props;
  return (
    <button
      type="button"
      className={primary ? "gp-button gp-primary" : "gp-button"}
      data-command={command}
      aria-label={icon && label}
      title={icon && label}
      aria-pressed={pressed}
      // A natively disabled button would drop the keyboard's focus at the last undo.
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : () => onClick()}
    >
      {icon ? (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={icon} />
        </svg>
      ) : (
        label
      )}
    </button>
  );
});
