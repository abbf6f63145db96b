import type { Cue } from "../../api/types";
import { danceEngine } from "../../engine/dance";
import { engine } from "../../engine/engine";
import { Failure, NO_ANSWER } from "../../model/failure";
import { pause } from "../../model/pause";
import { Source } from "../../model/source";
import type { Timeline } from "../../model/timeline";
import type { Begun } from "./host";

/** The longest that one command takes on the stage. */
const COMMAND_SECONDS = 0.3;
const LAST_BATCH_SECONDS = 1.5;
const RETRY_MS = 500;

interface Showing {
  step: number;
  isAstray: boolean;
  glideMs: number;
}

/**
 * What the robot does during a dance. The engine works that out from the hits, supposing that the
 * notes to come will be hit; after each miss it is asked again.
 */
export class Robot {
  private asked = 0;
  private answered = 0;
  private isOver = false;
  /** The robot waits at this time of the song while an answer is due. The dancers never wait. */
  private seconds = Number.NEGATIVE_INFINITY;

  private constructor(
    private readonly begun: Begun,
    private readonly hits: boolean[][],
    public cues: Cue[],
    public timeline: Timeline,
  ) {}

  /** `hits` is read again after each miss. */
  static async load(begun: Begun, hits: boolean[][]): Promise<Robot> {
    return new Robot(begun, hits, await cuesOf(begun, hits), await runOf(begun, hits));
  }

  /** When the last command has run. */
  get endSeconds(): number {
    return this.cues[this.cues.length - 1].seconds + LAST_BATCH_SECONDS;
  }

  missed(): void {
    if (this.asked++ === this.answered) void this.catchUp();
  }

  stop(): void {
    this.isOver = true;
  }

  at(seconds: number): Showing {
    if (this.asked === this.answered) this.seconds = Math.max(this.seconds, seconds);
    const index = this.cues.findLastIndex((cue) => cue.seconds <= this.seconds);
    if (index < 0) return { step: 0, isAstray: false, glideMs: 0 };
    const [cue, first] = [this.cues[index], this.cues[index - 1]?.last_step ?? 0];
    const room = (this.cues[index + 1]?.seconds ?? this.endSeconds) - cue.seconds;
    const each = Math.min(COMMAND_SECONDS, room / (cue.last_step - first));
    const step = Math.min(
      cue.last_step,
      first + 1 + Math.floor((this.seconds - cue.seconds) / each),
    );
    return { step, isAstray: cue.is_astray, glideMs: each * 850 };
  }

  private async catchUp(): Promise<void> {
    while (this.answered < this.asked && !this.isOver) {
      // Misses of one moment are told one by one, so let them all come in.
      await Promise.resolve();
      const [asked, hits] = [this.asked, structuredClone(this.hits)];
      try {
        const cues = await cuesOf(this.begun, hits);
        if (cues.some((cue, index) => cue.is_astray !== this.cues[index].is_astray)) {
          this.timeline = await runOf(this.begun, hits);
        }
        [this.cues, this.answered] = [cues, asked];
      } catch (error) {
        // After any other failure the robot goes on as it was. The dance's outcome does not rest on it.
        if (Failure.of(error).status === NO_ANSWER) await pause(RETRY_MS);
        else this.answered = asked;
      }
    }
  }
}

function cuesOf({ source, arrows, seed }: Begun, hits: boolean[][]): Promise<Cue[]> {
  return danceEngine.cues(source, { arrows, seed, hits });
}

async function runOf(
  { puzzle, source, arrows, seed }: Begun,
  hits: boolean[][],
): Promise<Timeline> {
  return engine.run(puzzle, Source.of(await danceEngine.danced(source, { arrows, seed, hits })));
}
