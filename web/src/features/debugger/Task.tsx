import type { ComponentChildren, JSX } from "preact";
import type { Maze } from "../../model/maze";
import { Dialog, DialogButton } from "../../ui/Dialog";
import { Markdown } from "../../ui/Markdown";
import { Statement } from "../../ui/Statement";

interface Props {
  title: string;
  /** In Markdown. Without it, the goal is said in a sentence. */
  text?: string;
  maze: Maze;
  /** Leaves out the way to the class's full rules. */
  isSimple?: boolean;
  /** Beside the title. */
  children?: ComponentChildren;
}

/** What there is to do, above the maze. */
export function Task({ title, text, maze, isSimple, children }: Props): JSX.Element {
  return (
    <div class="task">
      <div class="row">
        <h2 dir="auto">{title}</h2>
        {children}
        {!children && <span class="spring" />}
        {!isSimple && (
          <DialogButton label="Read the task" class="small">
            {(close) => (
              <Dialog title={`The ${maze.head.class} task`} onClose={close}>
                <Statement of={maze.head.class} />
              </Dialog>
            )}
          </DialogButton>
        )}
      </div>
      <TaskText text={text} goal={maze.head.goal} />
    </div>
  );
}

/** A teacher's Markdown, or else the goal, which is plain text. */
export function TaskText({ text, goal }: { text?: string; goal: string }): JSX.Element {
  return text ? <Markdown text={text} /> : <div class="markdown">{goal}</div>;
}
