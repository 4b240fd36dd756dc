import type { Meta, StoryObj } from "@storybook/react-vite";
import { useState } from "react";
import { createGameServer } from "./game-server.ts";
import serverSource from "./game-server.ts?raw";
import { ServerPlayer } from "./ServerPlayer.tsx";
import playerSource from "./ServerPlayer.tsx?raw";

export default { title: "Recipes/Two players and a server" } satisfies Meta;

export const TwoPlayersAndAServer: StoryObj = {
  name: "Two players and a server",
  render: function Recipe() {
    const [server] = useState(() => createGameServer(7));
    return (
      <div className="page">
        <h1>Two players, one server</h1>
        <p>
          The server owns the game and sends each seat its own view, so Santa's square never reaches the students' page.
        </p>
        <div className="columns">
          <section className="page">
            <h2>The students' page</h2>
            <ServerPlayer server={server} seat={1} />
          </section>
          <section className="page">
            <h2>Santa's page</h2>
            <ServerPlayer server={server} seat={2} />
          </section>
        </div>
        <h2>The page</h2>
        <pre>{playerSource}</pre>
        <h2>The server</h2>
        <pre>{serverSource}</pre>
      </div>
    );
  },
};
