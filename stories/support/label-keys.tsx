import type {
  BattleLabels,
  BotCleanLabels,
  GathererLabels,
  QuoridorLabels,
  SantaLabels,
  TeamBuilderLabels,
} from "gridplay/react";

// Docgen reads only components. Each of these takes one board's labels as its props, which makes a table of them.

export function QuoridorLabelKeys(_labels: Partial<QuoridorLabels>): null {
  return null;
}

export function SantaLabelKeys(_labels: Partial<SantaLabels>): null {
  return null;
}

export function GathererLabelKeys(_labels: Partial<GathererLabels>): null {
  return null;
}

export function BattleLabelKeys(_labels: Partial<BattleLabels>): null {
  return null;
}

export function BotCleanLabelKeys(_labels: Partial<BotCleanLabels>): null {
  return null;
}

export function TeamBuilderLabelKeys(_labels: Partial<TeamBuilderLabels>): null {
  return null;
}
