import { Component, type ReactNode } from "react";
import type { CommonLabels } from "./labels.ts";
import { Notice } from "./Notice.tsx";

interface BoundaryProps {
  readonly labels: Pick<CommonLabels, "invalid">;
  readonly children: ReactNode;
}

interface BoundaryState {
  readonly hasFailed: boolean;
  readonly fault?: unknown;
}

/** Keeps the page alive when drawing throws: a custom piece, a label, or a fault that `checkState` does not know. */
export class Boundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = { hasFailed: false };

  static getDerivedStateFromError(fault: unknown): BoundaryState {
    return { hasFailed: true, fault };
  }

  /** New props get a new try. */
  override componentDidUpdate(previous: BoundaryProps, before: BoundaryState): void {
    if (before.hasFailed && this.state.hasFailed && previous !== this.props) this.setState({ hasFailed: false });
  }

  override render(): ReactNode {
    const { hasFailed, fault } = this.state;
    return hasFailed ? <Notice labels={this.props.labels} fault={fault} /> : this.props.children;
  }
}
