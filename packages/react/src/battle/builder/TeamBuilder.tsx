"use client";

import { type ForwardRefExoticComponent, forwardRef, type RefAttributes } from "react";
import { Boundary } from "../../board/Boundary.tsx";
import { Frame } from "../../board/Frame.tsx";
import { commonLabels } from "../../board/labels.ts";
import { teamCss } from "../team-styles.ts";
import { BuilderView } from "./BuilderView.tsx";
import { teamBuilderLabels } from "./labels.ts";
import type { TeamBuilderProps } from "./props.ts";
import { builderCss } from "./styles.ts";

/** A shop in which two teams spend their gold, with the odds of the line-up from thousands of seeded battles. */
export const TeamBuilder: ForwardRefExoticComponent<TeamBuilderProps & RefAttributes<HTMLDivElement>> =
  /* @__PURE__ */ forwardRef<HTMLDivElement, TeamBuilderProps>(function TeamBuilder(props, ref) {
    const labels = { ...teamBuilderLabels, ...props.labels };
    return (
      <Frame {...props} name="team-builder" label={labels.builder} css={teamCss + builderCss} outerRef={ref}>
        <Boundary labels={{ ...commonLabels, ...labels }}>
          <BuilderView props={props} labels={labels} />
        </Boundary>
      </Frame>
    );
  });
