/** Why an interpreter gave no reply. It is of no use afterwards. */
export interface NoReply {
  /** Whether it said nothing in time, or has ended. */
  readonly lost: "timeout" | "crash";
  /** What the runner knows of the cause, for an interpreter that never started. */
  readonly detail?: string;
}

/** A running Python. */
export interface Interpreter {
  /** Has it call `serve(request, send)`, after the requests before this one. */
  send(request: string): void;
  /** The next text that `serve` gave to `send`. It rejects if the machine has failed. */
  receive(timeoutMs: number): Promise<string | NoReply>;
  /** Remembers all its state after the requests so far. An interpreter that has this and `rewind` saves slow imports. */
  mark?(): void;
  /** Goes back to the state that was marked. */
  rewind?(): void;
  /** Ends it, whatever it is doing, and removes its files. */
  stop(): Promise<void>;
}

/** A way to run Python 3.6 or later. `embeddedPython` and `pythonProcess` of `gridplay/node` give one. */
export interface Python {
  /** Starts an interpreter in an empty working folder, and runs `program`, which defines `serve`. */
  start(program: string): Interpreter;
}
