"use client";

import { forwardRef } from "react";
import { Boundary } from "../../../board/Boundary.tsx";
import { presetClass } from "../../../board/Card.tsx";
import { Frame } from "../../../board/Frame.tsx";
import type { BoardComponent } from "../../../board/preset.ts";
import type { FullProps } from "../../../board/props.ts";
import { resolveLabels } from "../../../board/resolve-labels.ts";
import { Builder } from "./Builder.tsx";
import { teamBuilderLabels } from "./labels.ts";
import type { TeamBuilderProps } from "./props.ts";

/** A shop in which two teams spend their gold, with the odds of the line-up from thousands of seeded battles. */
export const TeamBuilder: BoardComponent<TeamBuilderProps> = forwardRef(function TeamBuilder(
  props: FullProps<TeamBuilderProps>,
  ref,
) {
  const { engine, gold, availTypes, value, defaultValue, onChange, renderPiece, ...others } = props;
  const { battles, seed, onOdds, onWatch, labels: given, className, ...frameProps } = others;
  const labels = resolveLabels(teamBuilderLabels, given);
  const shop = { engine, gold, availTypes, value, defaultValue, onChange, renderPiece };
  return (
    <Frame {...frameProps} ref={ref} name="team-builder" label={labels.builder} className={presetClass(className)}>
      <Boundary labels={labels}>
        <Builder {...shop} odds={{ battles, seed, onOdds, onWatch }} labels={labels} />
      </Boundary>
    </Frame>
  );
});
