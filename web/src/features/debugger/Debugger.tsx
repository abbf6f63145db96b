import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Lesson, Position } from "../../api/types";
import { Alert } from "../../ui/Alert";
import { EditorHost } from "../code-editor/EditorHost";
import { ALL_COMMANDS } from "./DrivePad";
import type { OpenProgram } from "./open-program";
import { Stage, useFocus } from "./Stage";
import { VerdictView } from "./VerdictView";

interface Props {
  program: OpenProgram;
  /** Above the maze. */
  task: ComponentChildren;
  /** A lesson that names its commands gets only their buttons, and few other controls. */
  lesson?: Pick<Lesson, "commands" | "teaches">;
  /** Over the maze. */
  overlay?: ComponentChildren;
  /** Within the verdict. */
  praise?: ComponentChildren;
  /** Above the editor. */
  header: ComponentChildren;
  /** Below the verdict. */
  footer?: ComponentChildren;
}

/** A list of commands, beside the maze that it runs in. */
export function Debugger(props: Props): JSX.Element {
  const { program, task, lesson, overlay, praise, header, footer } = props;
  const offered = lesson?.commands ?? ALL_COMMANDS;
  const isSimple = offered !== ALL_COMMANDS;
  const { session, playback, editor } = program;
  const timeline = session.timeline.value;
  const focus = useFocus(program);
  useLayoutEffect(() => program.showSession(), [program]);
  const showReason = (at: Position) => {
    playback.jump(timeline?.length);
    focus.select(session.puzzle.maze.cellAt(at));
  };

  return (
    <div class="debugger">
      <Stage
        replay={program}
        focus={focus}
        task={task}
        overlay={overlay}
        driving={{ program, offered, taught: lesson?.teaches }}
      />
      <section class="program" aria-label="Program and verdict">
        {header}
        <EditorHost editor={editor} />
        <Alert of={session.failure.value} />
        {timeline &&
          !session.failure.value &&
          (timeline.length === 0 && !timeline.verdict.success ? (
            !isSimple && (
              <p class="coach">
                Drive the robot with the buttons under the maze, or with their keys. Each press adds
                a command here. Dotted rings show where a move would stop.
              </p>
            )
          ) : (
            <VerdictView verdict={timeline.verdict} onPick={showReason} isGentle={isSimple}>
              {praise}
            </VerdictView>
          ))}
        {footer}
      </section>
    </div>
  );
}
