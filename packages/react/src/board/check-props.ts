import { checkOffBoard, ensure, isObject } from "#engines";
import { checkAnnotations, checkList } from "../picture/check-lists.ts";
import type { ControlledProps } from "./props.ts";

type Given<Event> = Pick<
  ControlledProps<unknown, unknown, never, Event, unknown>,
  "events" | "annotations" | "playAs" | "outcome" | "refusal"
>;

/** Throws a `GridplayError` for data that a board cannot draw. A server has no error boundary to catch it later. */
export function checkProps<Event>(props: Given<Event>, canShow: (event: Event) => boolean = () => true): void {
  const isEvent = (event: unknown): boolean =>
    isObject(event) && typeof event.type === "string" && canShow(event as Event);
  checkList("events", props.events, "an event of this game", isEvent);
  checkList("playAs", props.playAs, "a seat's number", Number.isInteger);
  checkAnnotations(props.annotations);
  if (props.outcome) checkOffBoard(props.outcome);
  ensure(!(Object(props.refusal).message instanceof Object), "bad-props", "refusal.message must be text.");
}
