import { messageOf } from "gridplay/engines";
import { Component, type ReactElement, type ReactNode } from "react";
import type { CommonLabels } from "./labels.ts";

/** The message that stands in a board's place. */
export function invalidNotice(labels: Pick<CommonLabels, "invalid">, thrown: unknown): ReactElement {
  return (
    <p role="alert" className="gp-card gp-alert">
      {labels.invalid(messageOf(thrown))}
    </p>
  );
}

interface BoundaryProps {
  readonly labels: CommonLabels;
  readonly children: ReactNode;
}

interface BoundaryState {
  readonly thrown?: [unknown];
}

/** Keeps the page alive when drawing throws: a custom piece, a label, or a fault that `checkState` does not know. */
export class Boundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = {};

  static getDerivedStateFromError(thrown: unknown): BoundaryState {
    return { thrown: [thrown] };
  }

  /** New props get a new try. */
  override componentDidUpdate(previous: BoundaryProps, before: BoundaryState): void {
    if (before.thrown && this.state.thrown && previous !== this.props) this.setState({ thrown: undefined });
  }

  override render(): ReactNode {
    const { thrown } = this.state;
    return thrown ? invalidNotice(this.props.labels, thrown[0]) : this.props.children;
  }
}
