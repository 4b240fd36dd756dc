import { SingleBar } from "cli-progress";
import { inert } from "../words.ts";

/** The three standard streams. */
export interface Streams {
  readonly stdin: NodeJS.ReadableStream & { readonly isTTY?: boolean };
  readonly stdout: NodeJS.WritableStream & { readonly isTTY?: boolean };
  readonly stderr: NodeJS.WritableStream & { readonly isTTY?: boolean };
}

/** What the command ends with. After a signal it is what a shell would report. */
export const EXIT = { ok: 0, failed: 1, badInput: 2, bug: 3, SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

/** Where a command writes: results to standard output, and all else to standard error. */
export class Terminal {
  readonly streams: Streams;
  /** What the command ends with, unless it throws. */
  exitCode: number = EXIT.ok;
  #bar: SingleBar | undefined;
  #latest = "";

  constructor(streams: Streams) {
    this.streams = streams;
  }

  /** Prints a result. */
  print(text: string): void {
    this.#write(this.streams.stdout, text);
    this.#latest = text;
  }

  /** Whether the latest result holds this text, and went to the screen. */
  isShowing(text: string): boolean {
    return this.streams.stdout.isTTY === true && this.#latest.includes(text);
  }

  /** Prints the result as JSON. */
  printJson(value: unknown): void {
    this.print(JSON.stringify(value, null, 2));
  }

  /** Says something that is not the result. */
  note(text: string): void {
    this.#write(this.streams.stderr, text);
  }

  /** Runs `work` under a progress bar, if someone is watching. It calls `advance` for each of `total` steps. */
  async withProgress<Result>(
    total: number,
    unit: string,
    work: (advance: () => void) => Promise<Result>,
  ): Promise<Result> {
    const stream = this.streams.stderr;
    if (!stream.isTTY) return work(() => {});
    const format = `{bar} {value}/{total} ${unit}, {duration_formatted}`;
    // Line wrapping stays on, because Ctrl-C would leave it off.
    const options = { stream, format, barsize: 24, clearOnComplete: true, linewrap: true, forceRedraw: true };
    const bar = new SingleBar({ ...options, barCompleteChar: "█", barIncompleteChar: "░" });
    this.#bar = bar;
    bar.start(total, 0);
    try {
      return await work(() => bar.increment());
    } finally {
      bar.stop();
      this.#bar = undefined;
    }
  }

  #write(stream: NodeJS.WritableStream, text: string): void {
    // The bar gives up its line, and draws itself again below.
    if (this.#bar) this.streams.stderr.write("\r\x1b[K");
    stream.write(`${inert(text)}\n`);
  }
}
