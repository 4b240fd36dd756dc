import type { ReactElement } from "react";

const SPEEDS = [0.5, 1, 2, 4, 8, 16];

interface SpeedProps {
  readonly speed: number;
  readonly onChange: (speed: number) => void;
  readonly labels: { readonly speed: string; readonly times: (speed: number) => string };
}

export function Speed({ speed, onChange, labels }: SpeedProps): ReactElement {
  return (
    <select
      className="gp-button gp-speed"
      aria-label={labels.speed}
      value={speed}
      onChange={(event) => onChange(Number(event.currentTarget.value))}
    >
      {(SPEEDS.includes(speed) ? SPEEDS : [...SPEEDS, speed]).map((each) => (
        <option key={each} value={each}>
          {labels.times(each)}
        </option>
      ))}
    </select>
  );
}
