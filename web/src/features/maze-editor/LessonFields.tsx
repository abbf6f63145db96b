import type { JSX } from "preact";
import type { Course } from "../../api/types";
import { Markdown } from "../../ui/Markdown";
import type { Easel } from "./easel";
import type { Notes } from "./unsaved";

/** What pupils read with the maze, and the chapter that it goes in. */
export function LessonFields({
  easel,
  course,
}: {
  easel: Easel;
  course: Course | null;
}): JSX.Element {
  const { notes } = easel;
  const field = (name: keyof Notes) => ({
    dir: "auto" as const,
    value: notes[name],
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      easel.change({ notes: { ...notes, [name]: currentTarget.value } }, false),
  });
  return (
    <>
      <label>
        Title
        <input {...field("title")} />
      </label>
      <label>
        Text
        <textarea rows={2} placeholder="What to do. **Stars** make it bold." {...field("text")} />
      </label>
      {/[*_`[#]/.test(notes.text) && (
        <div class="preview">
          <Markdown text={notes.text} />
        </div>
      )}
      <label>
        Hints
        <textarea rows={2} placeholder="One on each line" {...field("hints")} />
      </label>
      <label>
        Chapter
        <input list="chapters" placeholder="Pick one, or type a new one" {...field("chapter")} />
        <datalist id="chapters">
          {course?.chapters.map(({ title }) => (
            <option key={title} value={title} />
          ))}
        </datalist>
      </label>
    </>
  );
}
