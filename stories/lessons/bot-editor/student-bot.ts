import type { Bot } from "gridplay/engines";
import { type BotCleanAction, type BotCleanInput, type BotCleanState, inputOf } from "gridplay/engines/botclean";

/** What went wrong in a student's code, and on which line where that is known. */
export interface Fault {
  readonly message: string;
  readonly line?: number;
}

/** A student's `nextMove` as a bot. */
export interface StudentBot {
  readonly bot: Bot<BotCleanState, BotCleanAction>;
  /** Ends its worker. The next move would start another. */
  stop(): void;
}

type Reply = { readonly move: string; readonly printed: string } | { readonly fault: Fault };

const TIME_LIMIT_SECONDS = 2;
const LONGEST_PRINT = 200;

// It shares line 1 with the student's code, so that the browser's line numbers are the editor's.
const HARNESS = `"use strict"; {
  const send = self.postMessage.bind(self);
  let printed = [];
  console.log = (...parts) => { printed = parts; };
  self.addEventListener("message", ({ data }) => {
    if (typeof nextMove !== "function") return send({ fault: { message: "There is no function called nextMove." } });
    printed = [];
    const move = nextMove(data.row, data.col, data.board);
    if (typeof move !== "string") return send({ fault: { message: "nextMove returned " + String(move) + ', not a move such as "UP".' } });
    const text = printed.map((part) => (typeof part === "object" ? JSON.stringify(part) : String(part))).join(" ");
    send({ move, printed: text.slice(0, ${LONGEST_PRINT}) });
  });
  send("started");
}`.replaceAll("\n", "");

/** One run of the code, in a worker of its own. This keeps the page alive; it is no sandbox. */
function startWorker(code: string): { ask(input: BotCleanInput): Promise<Reply>; end(): void } {
  const url = URL.createObjectURL(new Blob([HARNESS, code], { type: "text/javascript" }));
  const worker = new Worker(url);
  const waiting: ((reply: Reply) => void)[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let hasStarted = false;
  let failure: Reply | undefined;

  function end(): void {
    clearTimeout(timer);
    worker.terminate();
    URL.revokeObjectURL(url);
  }

  function fail(fault: Fault): void {
    end();
    failure ??= { fault };
    for (const answer of waiting.splice(0)) answer(failure);
  }

  /** The clock runs only while the student's code does, so a slow start is not held against it. */
  function watch(): void {
    clearTimeout(timer);
    if (!hasStarted || waiting.length === 0) return;
    const message = `No answer after ${TIME_LIMIT_SECONDS} seconds, so it was stopped. Is there a loop that never ends?`;
    timer = setTimeout(() => fail({ message }), TIME_LIMIT_SECONDS * 1000);
  }

  worker.onmessage = ({ data }: MessageEvent<Reply | "started">) => {
    if (data === "started") hasStarted = true;
    else waiting.shift()?.(data);
    watch();
  };
  worker.onerror = (event) => {
    event.preventDefault();
    const message = event.message?.replace(/^Uncaught /, "") ?? "The browser could not start the code.";
    fail({ message, line: event.lineno || undefined });
  };
  return {
    end,
    ask: (input) =>
      new Promise((resolve) => {
        if (failure) return resolve(failure);
        waiting.push(resolve);
        worker.postMessage(input);
        watch();
      }),
  };
}

export function describeFault({ message, line }: Fault): string {
  return line ? `Line ${line}: ${message}` : message;
}

/** Each game runs the code afresh, so its global variables are the bot's memory for that game. */
export function createStudentBot(code: string, onFault?: (fault: Fault) => void): StudentBot {
  let worker: ReturnType<typeof startWorker> | undefined;

  function stop(): void {
    worker?.end();
    worker = undefined;
  }

  return {
    stop,
    async bot({ view }) {
      if (view.moves === 0) stop();
      worker ??= startWorker(code);
      const reply = await worker.ask(inputOf(view));
      if ("move" in reply) return { action: reply.move as BotCleanAction, why: reply.printed || undefined };
      stop();
      onFault?.(reply.fault);
      throw new Error(describeFault(reply.fault));
    },
  };
}
