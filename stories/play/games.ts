/** How a game is introduced, on the welcome page and on its own. */
export interface GameIntro {
  readonly name: string;
  readonly goal: string;
  /** The id of its Play story. */
  readonly story: string;
}

export const intros = {
  quoridor: {
    name: "Quoridor",
    goal: "Reach the far side first. Each turn, take a step or place a wall.",
    story: "play-quoridor--quoridor",
  },
  santa: {
    name: "Catch Santa",
    goal: "Students chase a hidden Santa, who is seen every fifth turn.",
    story: "play-santa--santa",
  },
  gatherer: {
    name: "Gatherer",
    goal: "Find a way to every resource, or paint walls in a bot's way.",
    story: "play-gatherer--gatherer",
  },
  battle: {
    name: "Battle",
    goal: "Two teams spend their gold, then fight it out turn by turn.",
    story: "play-battle--battle",
  },
  botclean: {
    name: "BotClean",
    goal: "Drive the robot to the dirt and clean it, within 200 moves.",
    story: "play-botclean--bot-clean",
  },
} satisfies Record<string, GameIntro>;
