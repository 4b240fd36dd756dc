import { memo, type NamedExoticComponent, type ReactNode, useLayoutEffect, useRef } from "react";
import type { Marking } from "#check";
import { Style } from "#react";
import { unlessRefused } from "../drafts/storage.ts";
import { Scroller } from "../parts/Scroller.tsx";
import taskSheet from "./task.css.generated.ts";
import type { Task, TaskParts } from "./task.ts";

interface TaskViewProps {
  readonly task: Task;
  readonly marking: Marking;
  readonly draftKey: string;
  readonly isOpen: boolean;
}

interface FigureProps {
  readonly caption: string;
  readonly isWide?: boolean;
  readonly children: ReactNode;
}

const Figure = ({ caption, isWide, children }: FigureProps): ReactNode => (
  <figure data-is-wide={isWide}>
    {children}
    <figcaption>{caption}</figcaption>
  </figure>
);

/** What a task's text may use with no import. `IfChecked` holds what is only true while a rubric has one of its rules on. */
function partsFor({ rules }: Marking): TaskParts {
  const IfChecked = (props: { readonly rules: string; readonly children: ReactNode }): ReactNode =>
    rules.some(({ id, on }) => on && props.rules.split(" ").includes(id)) && props.children;
  return { Figure, IfChecked };
}

/** What the student is to write. It stays where it was scrolled to, also through a reload. */
export const TaskView: NamedExoticComponent<TaskViewProps> = memo(function TaskView(props: TaskViewProps) {
  const { task, marking, draftKey, isOpen } = props;
  const box = useRef<HTMLDivElement>(null);
  const top = useRef<number>(undefined);

  useLayoutEffect(() => {
    const element = box.current;
    if (!isOpen || !element) return undefined;
    const name = `gridplay-python-task:${draftKey}`;
    element.scrollTop = top.current ?? Number(unlessRefused(() => sessionStorage.getItem(name)) ?? 0);
    const remember = (): void => {
      top.current = element.scrollTop;
      unlessRefused(() => sessionStorage.setItem(name, `${top.current}`));
    };
    element.addEventListener("scroll", remember);
    return () => element.removeEventListener("scroll", remember);
  }, [isOpen, draftKey]);

  return (
    <div className="gp-py-view gp-py-task">
      <Scroller ref={box} label="The task">
        {isOpen && <task.default components={partsFor(marking)} />}
      </Scroller>
      <Style {...taskSheet} />
    </div>
  );
});
