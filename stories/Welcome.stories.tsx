import type { Meta, StoryObj } from "@storybook/react-vite";
import type { ReactElement } from "react";
import { intros } from "./play/games.ts";
import { pictures } from "./play/welcome/pictures.tsx";
import "./play/welcome/welcome.css";
import { StoryLink } from "./support/StoryLink.tsx";

export default { title: "Welcome", parameters: { layout: "fullscreen" } } satisfies Meta;

function GameCard({ game }: { readonly game: keyof typeof intros }): ReactElement {
  const { name, goal, story } = intros[game];
  return (
    <div className="welcome-game">
      <div className="welcome-picture" inert>
        {pictures[game]}
      </div>
      <div>
        <h2>
          <StoryLink id={story}>{`Play ${name}`}</StoryLink>
        </h2>
        <p>{goal}</p>
      </div>
    </div>
  );
}

export const Welcome: StoryObj = {
  render: () => (
    <div className="welcome">
      <header>
        <h1>gridplay</h1>
        <p>Five classic programming exercises, as boards to play, embed, test and teach with.</p>
      </header>
      <div className="welcome-cards">
        <GameCard game="quoridor" />
        <GameCard game="santa" />
        <GameCard game="gatherer" />
        <GameCard game="battle" />
        <GameCard game="botclean" />
        <div className="welcome-more">
          <h2>Put one in your app</h2>
          <pre>{'import { QuoridorBoard }\n  from "gridplay/react";\n\n<QuoridorBoard />'}</pre>
          <p>
            Follow the <StoryLink id="tutorial--page">Tutorial</StoryLink>, or try its props under{" "}
            <StoryLink id="boards-quoridor--playground">Boards</StoryLink>. For a class,{" "}
            <StoryLink id="handouts-santa--play-board-1">Handouts</StoryLink> runs each console example beside its
            board, <StoryLink id="exercises--quoridor">Exercises</StoryLink> checks a student's own Python, and{" "}
            <StoryLink id="lessons-quoridor--quoridor">Lessons</StoryLink> asks whether a bot can do better.
          </p>
        </div>
      </div>
    </div>
  ),
};
