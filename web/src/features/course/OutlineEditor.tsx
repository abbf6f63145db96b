import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Chapter, Course } from "../../api/types";
import { Failure } from "../../model/failure";
import type { Store } from "../../store/store";
import { Alert } from "../../ui/Alert";
import { useLoad } from "../../ui/async";
import { Confirm, Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/IconButton";
import {
  type Edit,
  editCourse,
  emptyCourse,
  inChapter,
  lessonOf,
  moveLesson,
  removeLesson,
  swap,
} from "./edits";

interface Props {
  store: Store;
  /** The puzzles that no chapter lists. */
  unlisted: string[];
  onClose: () => void;
}

/** A course's title, its chapters and the order of its puzzles. Each change is saved at once. */
export function OutlineEditor({ store, unlisted, onClose }: Props): JSX.Element {
  const loaded = useLoad(() => store.ownCourse(), []);
  const failure = useSignal<Failure | null>(null);
  const removing = useSignal<string | null>(null);
  // Changes queue, so that a quick second click is neither dropped nor made to an older course.
  const queue = useRef(Promise.resolve());
  const apply = (edit: Edit) => {
    queue.current = queue.current.then(async () => {
      failure.value = await editCourse(store, edit).then(() => null, Failure.of);
      loaded.reload();
    });
  };
  const course = loaded.value && (loaded.value.course ?? emptyCourse());
  const doomed = removing.value;
  const addChapter = ({ chapters }: Course) =>
    chapters.push({ title: `Chapter ${chapters.length + 1}`, text: "", puzzles: [] });
  return (
    <Dialog title="Chapters and order" onClose={onClose}>
      <Alert of={loaded.failure ?? failure.value} />
      {course && (
        <div class="fields outline">
          {loaded.value?.isWhole ? (
            <Settings course={course} apply={apply} />
          ) : (
            <p class="quiet">Your own chapters come after this site's.</p>
          )}
          {course.chapters.map((chapter, index) => (
            <ChapterEditor
              key={`chapter ${index + 1}`}
              chapter={chapter}
              index={index}
              unlisted={unlisted.filter((name) => !isListed(course, name))}
              apply={apply}
              onRemove={(name) => {
                removing.value = name;
              }}
            />
          ))}
          <button type="button" onClick={() => apply(addChapter)}>
            Add a chapter
          </button>
        </div>
      )}
      {doomed && (
        <Confirm
          title={`Take ${doomed} out of the course?`}
          action="Take it out"
          onConfirm={() => apply(removeLesson(doomed))}
          onClose={() => {
            removing.value = null;
          }}
        >
          Its title, text and hints will be gone. Its maze and its program stay, under Other
          puzzles.
        </Confirm>
      )}
    </Dialog>
  );
}

function Settings({ course, apply }: { course: Course; apply: (edit: Edit) => void }): JSX.Element {
  return (
    <>
      <label for="course-title">
        Course title
        <Field
          id="course-title"
          value={course.title}
          onChange={(title) => apply((it) => Object.assign(it, { title }))}
        />
      </label>
      <div class="row">
        <input
          id="show-solutions"
          type="checkbox"
          defaultChecked={course.show_solutions}
          onChange={({ currentTarget: { checked } }) =>
            apply((it) => Object.assign(it, { show_solutions: checked }))
          }
        />
        <label for="show-solutions" class="plain">
          Pupils may see the program that meets par
        </label>
      </div>
    </>
  );
}

function isListed(course: Course, name: string): boolean {
  return course.chapters.some(({ puzzles }) => puzzles.some((lesson) => lesson.name === name));
}

interface ChapterProps {
  chapter: Chapter;
  index: number;
  unlisted: string[];
  apply: (edit: Edit) => void;
  onRemove: (name: string) => void;
}

function ChapterEditor({ chapter, index, unlisted, apply, onRemove }: ChapterProps): JSX.Element {
  // A title that was just typed is saved before the next change, and must not count as another's.
  const shown = useRef(chapter);
  shown.current = chapter;
  const change = (edit: (chapter: Chapter, course: Course) => unknown) =>
    apply(inChapter(index, shown.current, edit));
  const retitle = (title: string) => {
    change((it) => Object.assign(it, { title }));
    shown.current = { ...chapter, title };
  };
  const move = (by: -1 | 1) => () => change((_, { chapters }) => swap(chapters, index, by));
  const add = ({ currentTarget: menu }: { currentTarget: HTMLSelectElement }) => {
    const name = menu.value;
    menu.value = "";
    change((it, course) => isListed(course, name) || it.puzzles.push(lessonOf(name)));
  };
  return (
    <section class="card" aria-label={`Chapter ${index + 1}`}>
      <div class="row">
        <Field label="Chapter title" value={chapter.title} onChange={retitle} />
        <IconButton icon="up" label="Move the chapter up" onClick={move(-1)} />
        <IconButton icon="down" label="Move the chapter down" onClick={move(1)} />
        <IconButton
          icon="close"
          label="Remove the chapter, once it is empty"
          disabled={chapter.puzzles.length > 0}
          onClick={() =>
            change((it, { chapters }) => it.puzzles.length === 0 && chapters.splice(index, 1))
          }
        />
      </div>
      <ol>
        {chapter.puzzles.map(({ name, title }) => (
          <li key={name} class="row">
            <span class="spring" dir="auto">
              {title} <span class="quiet">{name}</span>
            </span>
            <IconButton
              icon="up"
              label={`Move ${name} up`}
              onClick={() => apply(moveLesson(name, -1))}
            />
            <IconButton
              icon="down"
              label={`Move ${name} down`}
              onClick={() => apply(moveLesson(name, 1))}
            />
            <IconButton icon="close" label={`Take ${name} out`} onClick={() => onRemove(name)} />
          </li>
        ))}
      </ol>
      {unlisted.length > 0 && (
        <select aria-label="Add a puzzle" onChange={add}>
          <option value="">Add a puzzle…</option>
          {unlisted.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      )}
    </section>
  );
}

interface FieldProps {
  id?: string;
  label?: string;
  value: string;
  onChange: (value: string) => void;
}

/** Keeps what is being typed while the course is loaded again. */
function Field({ id, label, value, onChange }: FieldProps): JSX.Element {
  const typed = useSignal<{ over: string; text: string } | null>(null);
  return (
    <input
      id={id}
      class="spring"
      dir="auto"
      aria-label={label}
      value={typed.value?.over === value ? typed.value.text : value}
      onInput={(event) => {
        typed.value = { over: value, text: event.currentTarget.value };
      }}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}
