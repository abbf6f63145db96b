import type {
  Course,
  DraftEntry,
  Listing,
  Par,
  PuzzleEntry,
  Save,
  Saved,
  SiteManifest,
  SitePuzzle,
} from "../../../api/types";
import { Failure } from "../../../model/failure";
import type { PuzzleFile } from "../../../model/maze";
import type { Source } from "../../../model/source";
import { ContestStore } from "../../../store/contest";
import { isSolverName, type OwnCourse, puzzlePath, type Store } from "../../../store/store";
import { api } from "../api";

/** A program that does not work and is left alone this long counts as an attempt. */
const REST_MS = 8000;
/** The server works out the pars after it starts, so those that are missing are asked for again. */
const ASK_FOR_PARS_MS = 10_000;

function refuse(): never {
  throw new Failure({ message: "in a lesson, only your teacher can add puzzles" });
}

/** A pupil's work on a lesson. The server submits each program that works as it is saved. */
export class LessonStore extends ContestStore implements Store {
  /** That of the contest's settings, as the page last heard it. */
  settingsVersion = "";
  private known: { manifest: SiteManifest; version: string; at: number } | null = null;
  private readonly resting = new Map<string, ReturnType<typeof setTimeout>>();

  async list(): Promise<Listing> {
    const [{ puzzles }, drafts] = await Promise.all([this.manifest(), this.drafts()]);
    const byName = new Map(drafts.map((draft) => [draft.name, draft]));
    return {
      folder_id: this.id,
      has_solver: false,
      // Whatever shows a par is drawn again when one more is known.
      course_version: `${this.known?.version} ${puzzles.filter(({ par }) => par).length}`,
      puzzles: puzzles.map((puzzle) => entryOf(puzzle, byName.get(puzzle.name))),
      solvers: drafts.filter(({ name }) => isSolverName(name)),
      skipped: [],
    };
  }

  async puzzle(name: string): Promise<PuzzleFile> {
    const bytes = await api.issue(name).then(
      ({ id, bytes }) => {
        this.openInputs.set(name, id);
        return bytes;
      },
      // After the end no input is given, but one that the pupil has can still be looked at.
      async (error) => {
        const input = (await api.problems(this.team)).find(({ id }) => id === name)?.input;
        if (!input) throw error;
        return api.input(input.id);
      },
    );
    const listed = (await this.manifest()).puzzles.find((puzzle) => puzzle.name === name);
    return { path: puzzlePath(name), version: listed?.maze_version ?? "", bytes };
  }

  par(version: string): Par | undefined {
    return this.known?.manifest.puzzles.find((it) => it.maze_version === version)?.par ?? undefined;
  }

  async course(): Promise<Course | null> {
    return (await this.manifest()).course;
  }

  override async saveProgram(name: string, source: Source, save: Save): Promise<Saved> {
    clearTimeout(this.resting.get(name));
    const saved = await super.saveProgram(name, source, save);
    const noteIfFailing = async () => {
      const draft = (await this.drafts()).find((it) => it.name === name);
      if (draft?.progress === "failing") this.noteAttempt(name, source);
    };
    if (!isSolverName(name))
      this.resting.set(
        name,
        setTimeout(() => noteIfFailing().catch(() => {}), REST_MS),
      );
    return saved;
  }

  noteAttempt(name: string, program: Source): void {
    const input = this.openInputs.get(name);
    // Losing one costs only a count in the teacher's grid.
    if (input !== undefined) api.submit(name, input, program.blob()).catch(() => {});
  }

  savePuzzle = async (): Promise<void> => refuse();
  ownCourse = async (): Promise<OwnCourse> => refuse();
  saveCourse = async (): Promise<void> => refuse();
  addResult = async (): Promise<string> => refuse();

  private async manifest(): Promise<SiteManifest> {
    const { known, settingsVersion: version } = this;
    const lacksPars = known?.manifest.puzzles.some(({ par }) => !par);
    if (known?.version === version && !(lacksPars && Date.now() - known.at > ASK_FOR_PARS_MS)) {
      return known.manifest;
    }
    this.known = { manifest: await api.course(), version, at: Date.now() };
    return this.known.manifest;
  }
}

function entryOf(puzzle: SitePuzzle, draft?: DraftEntry): PuzzleEntry {
  return {
    name: puzzle.name,
    class: puzzle.class,
    maze_version: puzzle.maze_version,
    program_stamp: draft?.stamp ?? "",
    progress: draft?.progress ?? "untried",
    commands: draft?.commands ?? 0,
    best: draft?.best ? { id: draft.best[0], commands: draft.best[1] } : null,
  };
}
