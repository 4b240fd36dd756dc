/** Which part of a call to record. Python's events are counted from the call's start, as a traced cell counts them. */
export interface RecordingPlan {
  /** How many events to let pass first. */
  readonly skip: number;
  /** The event after which a call that does not end is stopped. */
  readonly until?: number;
  /** How many moments to keep. They are the last. */
  readonly most: number;
}

/** A value's index in `Recording.values`. Equal values have the same. */
export type ValueId = number;

/** A value's text, or its parts. `length` counts the items that were left out too. A dictionary and an object have keys. */
export type RecordedValue =
  string | readonly [type: string, length: number, items: readonly ValueId[], keys?: readonly ValueId[]];

/** One call of one of the student's functions, or their file's top level. */
export interface RecordedCall {
  readonly name: string;
  readonly file: string;
  readonly parameters: readonly string[];
  /** The index of the call that made it, and the line at which it did. */
  readonly caller: number | null;
  readonly line: number | null;
}

/** A point at which the student can stop. A line has yet to run at its moment. */
export interface Moment {
  readonly kind: "call" | "line" | "return" | "yield" | "raise";
  /** An index in `Recording.calls`. */
  readonly call: number;
  readonly line: number;
  readonly variables: readonly (readonly [name: string, value: ValueId])[];
  /** What is returned or yielded, or the tuple of an exception's arguments. */
  readonly value?: ValueId;
  /** The name of the class that is raised. */
  readonly error?: string;
  /** How many bytes have gone to standard output, and to standard error. */
  readonly printed: readonly [number, number];
}

/** A call, line by line. */
export interface Recording {
  readonly moments: readonly Moment[];
  readonly calls: readonly RecordedCall[];
  readonly values: readonly RecordedValue[];
  /** Whether the call's first moments are left out. */
  readonly isCut: boolean;
}
