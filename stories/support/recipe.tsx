import type { StoryObj } from "@storybook/react-vite";
import type { ReactElement } from "react";

/** A recipe's page. Its code is the whole file, to paste as it is. */
export function recipe(title: string, summary: string, example: ReactElement, code: string): StoryObj {
  return {
    parameters: { docs: { source: { code, language: "tsx" } } },
    render: () => (
      <div className="page">
        <h1>{title}</h1>
        <p>{summary}</p>
        {example}
        <details>
          <summary>Show code</summary>
          <pre>{code}</pre>
        </details>
      </div>
    ),
  };
}
