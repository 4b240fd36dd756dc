"use client";

import { quoridorBot } from "gridplay/engines/quoridor";
import { QuoridorBoard } from "gridplay/react";

export function Opponent() {
  return <QuoridorBoard seats={{ 2: quoridorBot("strong") }} />;
}
