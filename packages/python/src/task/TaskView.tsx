import { memo, type NamedExoticComponent, useLayoutEffect, useRef } from "react";
import type { Marking } from "#check";
import { Style } from "#react";
import { unlessRefused } from "../drafts/storage.ts";
import { Scroller } from "../parts/Scroller.tsx";
import { Rules, TASK_PARTS } from "./parts.tsx";
import taskSheet from "./task.css.generated.ts";
import type { Task } from "./task.ts";

interface TaskViewProps {
  readonly task: Task;
  readonly marking: Marking;
  readonly draftKey: string;
  readonly isOpen: boolean;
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
        <Rules.Provider value={marking.rules}>{isOpen && <task.default components={TASK_PARTS} />}</Rules.Provider>
      </Scroller>
      <Style {...taskSheet} />
    </div>
  );
});
