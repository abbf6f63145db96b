import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { classHelp } from "../../engine/catalog";
import { Celebration } from "../../features/course/Celebration";
import { type Case, caseOf, generated } from "../../features/course/cases";
import { Hints } from "../../features/course/Hints";
import { type Item, isSolved } from "../../features/course/outline";
import { MOST_STARS, Stars } from "../../features/course/Stars";
import { Task } from "../../features/debugger/Task";
import { PythonBench, type Shown } from "../../features/python/PythonBench";
import type { Trial } from "../../features/python/trials";
import { Source } from "../../model/source";
import { flushAll } from "../../store/program-file";
import { replaceProgram, solverName } from "../../store/store";
import { link } from "../../ui/route";
import { hasPar, ParView, usePar } from "./Par";
import type { Play } from "./play";
import { onwardFrom } from "./Solve";
import type { Shelf } from "./shelf";

interface Props {
  play: Play;
  shelf: Shelf;
  item: Item;
}

/** A solver task, or a puzzle with its Python tab open. */
export function SolveInPython({ play, shelf, item }: Props): JSX.Element {
  const { store } = play;
  const { name, title, lesson } = item;
  const isTask = item.cases !== undefined;
  const cases = (item.cases ?? [item]).map((puzzle) => caseOf(store, puzzle));
  const cheers = useSignal(0);
  const stars = play.pars.stars(item);

  /** Keeps the programs that beat the best so far. */
  const keep = async (results: { label: string; output: Source; commands: number }[]) => {
    await flushAll();
    const { puzzles } = await store.list();
    let isBetter = false;
    for (const { label, output, commands } of results) {
      const own = cases.find((it) => it.label === label);
      const entry = puzzles.find((it) => it.name === label);
      if (!own || (entry?.best && entry.best.commands <= commands)) continue;
      if (!entry) {
        await store.savePuzzle(label, new Uint8Array(await (await own.load()).bytes.arrayBuffer()));
      }
      await replaceProgram(store, label, output);
      isBetter = true;
    }
    await play.refresh();
    if (isBetter) cheers.value++;
  };
  const keepAll = (trials: Trial[]) =>
    keep(
      trials.map((it) => ({ ...it, label: it.case.label, commands: it.judgement.commands ?? 0 })),
    );

  const heading = ({ puzzle }: Shown) => (
    <Task title={title} text={lesson?.text} maze={puzzle.maze}>
      <Stars count={stars} />
      <span class="spring" />
    </Task>
  );
  const onward = onwardFrom(shelf, item);
  const footer = (shown: Shown) => (
    <>
      {isTask && shown.result?.verdict.success && !isSolved(item) && (
        <p class="coach">That is one case. The task is solved when your solver passes them all.</p>
      )}
      <div class="row wraps">
        <CasePar
          play={play}
          shown={shown}
          isWanted={hasPar(play, shelf, shown.case.label, shown.puzzle)}
        />
        {isSolved(item) && (
          <a class="button primary" href={onward.href}>
            {onward.label}
          </a>
        )}
      </div>
      {stars < MOST_STARS && <Hints hints={lesson?.hints ?? []} />}
    </>
  );
  return (
    <PythonBench
      shelf={{ store, solvers: shelf.listing.solvers, hasMachine: play.isPlayground }}
      task={isTask ? { solver: solverName(name), code: lesson?.code ?? "" } : undefined}
      cases={cases}
      trials={isTask ? trialsOf(cases, lesson?.class) : undefined}
      heading={heading}
      header={
        !isTask && (
          <a class="button tab" href={link("solve", name)}>
            ← Commands
          </a>
        )
      }
      overlay={cheers.value > 0 && <Celebration key={cheers.value} stars={stars} />}
      footer={footer}
      onWorks={
        isTask ? undefined : ({ label }, output, commands) => keep([{ label, output, commands }])
      }
      onFails={(failed, output) =>
        cases.some(({ label }) => label === failed.label)
          ? store.noteAttempt?.(failed.label, output)
          : store.noteAttempt?.(cases[0].label, Source.of(""))
      }
      onAllPass={keepAll}
    />
  );
}

/** A task's own cases. Each size of a class is followed by the seeds that `eralk grade` tries. */
function trialsOf(cases: Case[], className?: string | null): Case[] {
  const help = className ? classHelp(className) : undefined;
  return cases.flatMap((own, index) => {
    const size = JSON.stringify(help?.ladder[index]?.order.settings);
    const graded = help?.is_random ? help.graded : [];
    return [
      own,
      ...graded.filter(({ order }) => JSON.stringify(order.settings) === size).map(generated),
    ];
  });
}

function CasePar({
  play,
  shown,
  isWanted,
}: {
  play: Play;
  shown: Shown;
  isWanted: boolean;
}): JSX.Element | null {
  const isDue = isWanted && shown.result !== null;
  const { value, failure } = usePar(play, shown.case.label, shown.puzzle, isDue);
  return isDue ? <ParView par={value} failure={failure} /> : null;
}
