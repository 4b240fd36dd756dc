import type { KeyboardEvent, KeyboardEventHandler, ReactElement } from "react";
import { Button } from "../../parts/Button.tsx";
import { FIRST_ICON, LAST_ICON } from "../../parts/icons.ts";
import type { WalkthroughLabels } from "./labels.ts";

interface StepperProps {
  readonly step: number;
  readonly steps: number;
  readonly labels: WalkthroughLabels;
  readonly goTo: (step: number) => void;
}

/** Left, Right, Home and End step. Up and Down are left to scroll. */
export function stepKeys({ step, steps, goTo }: Omit<StepperProps, "labels">): KeyboardEventHandler {
  const targets: Readonly<Record<string, number>> = {
    ArrowLeft: step - 1,
    ArrowRight: step + 1,
    Home: 0,
    End: steps - 1,
  };
  return (event: KeyboardEvent) => {
    const target = targets[event.key];
    if (target === undefined || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goTo(target);
  };
}

/** The buttons and the slider that walk the steps. */
export function Stepper(props: StepperProps): ReactElement {
  const { step, steps, labels, goTo } = props;
  const [atStart, atEnd] = [step === 0, step === steps - 1];
  const position = labels.position(step + 1, steps);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside it
    <div className="gp-walk-stepper" onKeyDown={stepKeys(props)}>
      <span className="gp-row">
        <Button command="first" label={labels.first} icon={FIRST_ICON} disabled={atStart} onClick={() => goTo(0)} />
        <Button command="back" label={labels.back} disabled={atStart} onClick={() => goTo(step - 1)} />
        <Button command="forward" label={labels.forward} primary disabled={atEnd} onClick={() => goTo(step + 1)} />
        <Button command="last" label={labels.last} icon={LAST_ICON} disabled={atEnd} onClick={() => goTo(steps - 1)} />
      </span>
      <span className="gp-row">
        <input
          type="range"
          min={1}
          max={steps}
          value={step + 1}
          aria-label={labels.slider}
          aria-valuetext={position}
          onChange={(event) => goTo(Number(event.currentTarget.value) - 1)}
        />
        <span className="gp-muted">{position}</span>
      </span>
    </div>
  );
}
