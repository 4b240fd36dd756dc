import type { Meta, StoryObj } from "@storybook/react-vite";
import { OpenFile } from "./OpenFile.tsx";
import "./open-file.css";

export default {
  title: "Tools/Open a file",
  component: OpenFile,
  parameters: { controls: { disable: true } },
} satisfies Meta<typeof OpenFile>;

export const OpenAFile: StoryObj<typeof OpenFile> = { name: "Open a file" };
