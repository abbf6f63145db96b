// Written by crates/eralk-server/src/typescript.rs. Do not edit.

/** Stands for a wall where a number of items would. */
export const WALL = 4294967295;

export type About = {
/**
 * The same for a contest and its backups, and different for any other.
 */
id: string,
/**
 * Whether version 1 made it. Only then can that version's drafts in a browser be its own.
 */
is_upgraded: boolean, title: string, start: number | null, end: number | null,
/**
 * The server's clock, for countdowns.
 */
now: number,
/**
 * Who is logged in.
 */
account: Account | null, is_organiser: boolean,
/**
 * The dance station that this browser is.
 */
station: number | null,
/**
 * Whether it is a course, made live for a class.
 */
is_lesson: boolean,
/**
 * Changes when the settings or the course do.
 */
settings_version: string, may_see_scoreboard: boolean,
/**
 * Newest first. A visitor gets them only with the scoreboard.
 */
announcements: Array<Announcement>,
/**
 * For organisers: what the settings cannot give, such as a maze of its own to each team.
 */
warnings: Array<string>,
/**
 * For organisers: why the latest `contest.toml` is not in force.
 */
mistake: string | null,
/**
 * For organisers: problems that were solved, and that `contest.toml` no longer has.
 */
dropped_problems: Array<string>, };

export type Account = { id: number, name: string,
/**
 * It cannot log in and has no rank, but its records stay.
 */
is_withdrawn: boolean, };

export type Achieved = { points: number, solved_at: number, shortest: number, dance: BestDance | null, };

export type Announcement = { id: string, at: number, text: string, };

export type Arrow = {
/**
 * When it is due.
 */
seconds: number,
/**
 * The same, in beats.
 */
beat: number,
/**
 * Left, down, up or right, from 0.
 */
column: number,
/**
 * Into how many parts a beat must be cut for one to start here: 1 is on the beat.
 */
division: number,
/**
 * Its index among the player's counted notes.
 */
head: number,
/**
 * The end of a hold or a roll.
 */
tail: Tail | null, };

export type Best = {
/**
 * Its id as a version.
 */
id: string, commands: number, };

export type BestDance = { cleared: boolean, notes: number, notes_hit: number, };

export type Bonus = { id: string, team: number, at: number, points: number, reason: string, };

export type CaseMark = { name: string, from_history: boolean,
/**
 * Whether it works.
 */
verdict: MarkVerdict,
/**
 * How many ran.
 */
commands: number,
/**
 * None unless it works.
 */
stars: number, };

export type Catalog = { introduction: string, fine_print: string,
/**
 * A trace names a command by its index here.
 */
commands: Array<CommandHelp>, classes: Array<ClassHelp>,
/**
 * How long a solver may take on one case.
 */
solver_seconds: number, };

export type Chapter = { title: string,
/**
 * Markdown.
 */
text: string, puzzles: Array<Lesson>, };

export type ChartEntry = { difficulty: string, meter: number, };

export type ClassHelp = { name: string, summary: string,
/**
 * What there is to do in a maze that is drawn for this class.
 */
goal: string, statement: string, example: string, example_solution: string, parameters: Array<ParameterHelp>, is_random: boolean,
/**
 * Whether whoever draws a maze also draws where its items must end up.
 */
has_drawn_goal: boolean,
/**
 * The puzzles that a solver task of this class stands for.
 */
ladder: Array<NamedOrder>,
/**
 * The cases of `eralk grade`.
 */
graded: Array<NamedOrder>, };

export type Column = { id: string, title: string, points: number, scoring: Scoring,
/**
 * Whether all teams have the same maze. Only then do their lengths say anything.
 */
is_shared: boolean,
/**
 * The shortest program of any team, if it is shared.
 */
record: number | null,
/**
 * The problems that it stands for.
 */
cases: Array<string>, };

export type Command = "TURN_LEFT" | "TURN_RIGHT" | "COLLECT" | "DROP" | "MOVE_TO_WALL" | "MOVE_TO_ITEM" | "MOVE_TO_START" | "MOVE_TO_END" | "NOP";

export type CommandHelp = { name: Command, effect: string, };

export type Course = { title: string,
/**
 * Whether pupils may see par's program.
 */
show_solutions: boolean, chapters: Array<Chapter>, };

export type Cue = {
/**
 * The time in the song.
 */
seconds: number,
/**
 * The step that the batch ends on.
 */
last_step: number,
/**
 * Whether its commands were replaced.
 */
is_astray: boolean,
/**
 * For each player, the index of its first counted note, and of the one after its last.
 */
notes: Array<[number, number]>, };

export type DanceDevice = "pad" | "keyboard";

export type DanceOrder = {
/**
 * The id of the problem whose program to dance.
 */
program: string, song: string,
/**
 * For each player, the index of their chart.
 */
charts: Array<number>, };

export type DanceOutcome = {
/**
 * On the commands that ran.
 */
verdict: Verdict,
/**
 * Over all players.
 */
notes: number,
/**
 * How many of those were hit.
 */
notes_hit: number,
/**
 * How many commands were replaced.
 */
randomised: number,
/**
 * The commands that ran, one on each line.
 */
program: string,
/**
 * The first thousand of those that were replaced, and the one that spoiled the run, in order.
 */
replaced: Array<Replacement>,
/**
 * If the dance made a working program fail: the step of the replacement that did it. With only
 * the replacements before that one, the robot would still have succeeded.
 */
spoiled_at: number | null, };

export type DanceReceipt = { stored_as: number,
/**
 * If not, it needs an organiser to confirm it.
 */
counts: boolean, };

export type DanceResult = {
/**
 * When the song ended, in local time, as in `2030-07-01 09:00:00`.
 */
timestamp: string, team: string, cleared: boolean, notes: number, notes_hit: number, commands: number, randomised: number, puzzle: string, song: string, difficulty: string, };

export type Danced = { id: number, team: string, problem: string, submission: number, input: number, at: number, song: string, difficulty: string, cleared: boolean, notes: number, notes_hit: number, randomised: number,
/**
 * Whether it was danced at a station, or an organiser has confirmed it.
 */
counts: boolean,
/**
 * Whether an organiser has said that it does not count.
 */
is_struck_out: boolean,
/**
 * Null if the page did not say.
 */
device: DanceDevice | null, };

export type DraftEntry = { name: string,
/**
 * The id of its text.
 */
stamp: string, at: number,
/**
 * The input that was open when it was written.
 */
input: number | null, progress: Progress, commands: number,
/**
 * The id and the length of the shortest version that works.
 */
best: [string, number] | null, };

export type Drawing = { class: string, width: number,
/**
 * In reading order: the items on each cell, or null for a wall.
 */
cells: Array<number | null>, start: Position, end: Position,
/**
 * A cell's index and the items wanted there, in any order. Ignored unless the class's goal is drawn.
 */
wanted?: Array<[number, number]>, };

export type Effort = {
/**
 * How many programs it has submitted.
 */
attempts: number,
/**
 * When it last submitted or edited one.
 */
active_at: number | null, };

export type Ending = { "kind": "finished" } | { "kind": "crashed", cause: string, } | { "kind": "timed_out", seconds: number, } | { "kind": "too_much_output", most_bytes: number, };

export type FailureBody = {
/**
 * What is wrong.
 */
message: string,
/**
 * What to try.
 */
help: string | null,
/**
 * The error as the command line prints it, if it is about a file.
 */
report: string | null,
/**
 * The cell to blame, if it is about a drawing.
 */
at?: Position, };

export type FinishedDance = {
/**
 * For each player and each counted note, whether it was hit.
 */
hits: Array<Array<boolean>>,
/**
 * What the steps came from.
 */
device?: DanceDevice, };

export type GradeVerdict = "success" | "fail" | "crash" | "timeout" | "too_much_output";

export type Grid = { board: Scoreboard,
/**
 * For each of the board's teams and each of its problems; null where the team has not begun.
 */
efforts: Array<Array<Effort | null>>, };

export type History = {
/**
 * [`FORMAT`].
 */
format: number,
/**
 * No two have the same id.
 */
versions: Array<Version>, };

export type Input = { id: number, class: string, issued_at: number, expires_at: number | null, };

export type InputKind = "shared" | "own" | "one_of_few";

export type Job = {
/**
 * The name of the solver's file in `solvers/`, or null for the playground's command.
 */
file: string | null,
/**
 * What to run in place of that file's text.
 */
source: string,
/**
 * The instance's text.
 */
maze: string,
/**
 * Whether to note the line of each command.
 */
traces: boolean,
/**
 * Lines of the source, from 1.
 */
breakpoints: Array<number>,
/**
 * Note the variables from the first of these events to at least the second, and then stop.
 */
watch: [number, number] | null,
/**
 * For Python's `random`.
 */
seed: number,
/**
 * How long it may take.
 */
seconds: number,
/**
 * How much it may print.
 */
most_bytes: number, };

export type Judgement = {
/**
 * Only a solver that ends well can pass, whatever it has printed.
 */
verdict: GradeVerdict,
/**
 * How many it printed, if it ended well.
 */
commands: number | null,
/**
 * Why it fails, a sentence each.
 */
reasons: Array<string>, };

export type Lesson = {
/**
 * No other lesson has it. For a puzzle, it is that of `Inputs/NAME.in`.
 */
name: string, title: string,
/**
 * Markdown.
 */
text: string,
/**
 * To show one at a time.
 */
hints: Array<string>,
/**
 * The only buttons to offer.
 */
commands: Array<Command> | null,
/**
 * The command that it introduces.
 */
teaches: Command | null,
/**
 * The class whose ladder of sizes a solver must pass.
 */
class: string | null,
/**
 * The puzzles in `Inputs/` that a solver must pass.
 */
cases: Array<string>,
/**
 * The Python that a solver task starts from.
 */
code: string, };

export type Listing = {
/**
 * Tells this folder from others served at the same port.
 */
folder_id: string, has_solver: boolean,
/**
 * Changes when `course.toml` does. Empty while there is none.
 */
course_version: string, puzzles: Array<PuzzleEntry>, solvers: Array<SolverEntry>,
/**
 * The files in `Inputs/` and `Outputs/` that are not used.
 */
skipped: Array<Skipped>, };

export type LocalTime = { year: number, month: number, day: number, hour: number, minute: number, second: number, };

export type Mark = { from: number, to: number, kind: MarkKind, message: string, };

export type MarkKind = "idle" | "unknown_word" | "code";

export type MarkVerdict = "success" | "fail" | "no_program";

export type MazeHead = { class: string,
/**
 * What there is to do, in a sentence that is true of any maze with such a goal.
 */
goal: string, height: number, width: number, start: Position, end: Position,
/**
 * Whether the items are a graph's edges. Which of them go is then the player's choice.
 */
is_graph: boolean, };

export type NamedOrder = { name: string, order: Order, };

export type NewBonus = { team: number, points: number, reason: string, };

export type NewToken = { team: Account, token: string, };

export type Order = { class: string, settings: { [key in string]: string }, seed: string, };

export type Origin = "edit" | "restored" | "set_aside" | "outside" | "opened";

export type Par = {
/**
 * The length of its program, if it found one.
 */
commands: number | null,
/**
 * What it knows, as `eralk solve` says it.
 */
summary: string, };

export type ParameterHelp = { name: string, about: string, };

export type Position = {
/**
 * Grows to the south.
 */
row: number,
/**
 * Grows to the east.
 */
col: number, };

export type ProblemView = { id: string, title: string,
/**
 * Markdown. Empty until the contest starts.
 */
text: string, class: string, input_kind: InputKind, scoring: Scoring, points: number, dance_points: number, valid_seconds: number | null,
/**
 * The team's latest input, expired or not.
 */
input: Input | null, solved: Solve | null, };

export type Progress = "untried" | "failing" | "solved" | "broken";

export type PupilMarks = {
/**
 * After [`roster`], no other row has this name.
 */
pupil: string,
/**
 * For every task, by its name.
 */
results: { [key in string]: TaskMark },
/**
 * The zip or the folder that was marked.
 */
source: string,
/**
 * Why it could not be read at all. Its results then say nothing of the pupil.
 */
error: string | null,
/**
 * What was left out of it, and whether it was handed in twice.
 */
notes: Array<string>,
/**
 * Of all its programs, to know a copy by.
 */
fingerprint: string, };

export type PuzzleEntry = { name: string, maze_version: string, program_stamp: string, class: string | null, progress: Progress, commands: number,
/**
 * The shortest program that is known to solve the maze as it is now, the present one included.
 */
best: Best | null, };

export type Reason = {
/**
 * The sentence.
 */
text: string,
/**
 * The cell that it is about.
 */
at: Position | null, };

export type Receipt = {
/**
 * What this submission earned. Points by length are on the scoreboard only.
 */
points: number, id: number, team: string, problem: string, input: number, at: number, verdict: "success" | "fail", commands: number, reasons: Array<string>, };

export type Replacement = {
/**
 * Counted from 1.
 */
step: number,
/**
 * What the program has there.
 */
written: Command,
/**
 * What ran, which by chance may be the same.
 */
ran: Command, };

export type Ruling = "write" | "renew" | "done" | "conflict";

export type RunnerOffer = {
/**
 * Whether it has a Python of its own.
 */
has_python: boolean,
/**
 * What followed `eralk play --`.
 */
command: string | null, };

export type Save = {
/**
 * The id of the text that this one grew from.
 */
base: string,
/**
 * Names one unbroken line of edits in one tab. A page whose last reply was lost does not know
 * its base, and this tells its own text from another's.
 */
writer: string,
/**
 * Grows with each of the writer's saves, so that a delayed one undoes nothing.
 */
serial: number,
/**
 * `edit` or `restored`.
 */
origin: Origin, };

export type Saved = { "kind": "saved",
/**
 * The fingerprint of the file's bytes.
 */
version: string,
/**
 * The file's stamp, as the listing will give it.
 */
stamp: string, } | { "kind": "conflict" };

export type Scoreboard = { problems: Array<Column>, teams: Array<Standing>,
/**
 * The time that it shows, if that is not now.
 */
frozen_at: number | null, };

export type Scoring = "solved" | "length";

export type SiteManifest = {
/**
 * [`SiteManifest::FORMAT`].
 */
format: number,
/**
 * Whether the site has the solver, and so par.
 */
has_solver: boolean,
/**
 * What the folder's `course.toml` says, if it has one.
 */
course: Course | null,
/**
 * In the order to list them in.
 */
puzzles: Array<SitePuzzle>, };

export type SitePuzzle = {
/**
 * With its accents composed, as it is in work that comes from a zip.
 */
name: string,
/**
 * Its class's name.
 */
class: string,
/**
 * The fingerprint of its text, which is in `puzzles/FINGERPRINT.in`. No cache can outdate that.
 */
maze_version: string,
/**
 * Worked out ahead, so that a visitor need not load the solver. Null in a build without one.
 */
par: Par | null, };

export type Skipped = {
/**
 * From the play folder, with `/` between its parts.
 */
path: string,
/**
 * Why, and what to do about it.
 */
cause: string, };

export type Slips = {
/**
 * Those at which the server can be reached.
 */
addresses: Array<string>, tokens: Array<NewToken>, };

export type Solution = { par: Par, program: string | null, };

export type Solve = {
/**
 * When it first succeeded.
 */
at: number, shortest: number,
/**
 * Its latest successful submission, which is the one to dance, and that one's input.
 */
submission: number, input: number, };

export type SolverEntry = {
/**
 * Such as `solvers/mine.py`.
 */
name: string, stamp: string, };

export type SongEntry = { id: string, pack: string, title: string, artist: string, charts: Array<ChartEntry>,
/**
 * Until the last step, to the bar.
 */
seconds: number,
/**
 * The lowest and the highest, in beats a minute.
 */
tempo: [number, number],
/**
 * Where a preview starts.
 */
sample_start: number,
/**
 * The ending of its audio file, in lower case.
 */
format: string,
/**
 * What is wrong with it. If it has charts all the same, it may be tried.
 */
problem: string | null, };

export type Songs = {
/**
 * While this is set, no song is listed yet.
 */
is_scanning: boolean, songs: Array<SongEntry>, };

export type Standing = {
/**
 * Null for a team that was withdrawn.
 */
rank: number | null, id: number, name: string, points: number, last_points_at: number | null, bonuses: Array<Bonus>,
/**
 * In the order of the problems; null where one is unsolved.
 */
results: Array<Achieved | null>, };

export type Started = { id: string,
/**
 * In decimal, since it has more bits than a number in JavaScript.
 */
seed: string,
/**
 * For each player.
 */
arrows: Array<Array<Arrow>>, submission: number, input: number, };

export type Station = { id: number, approved_at: number, };

export type Steps = {
/**
 * The robot's cell, counted in reading order from 0.
 */
cell: Uint32Array,
/**
 * The items that it carries.
 */
carrying: Uint32Array,
/**
 * Where the command starts in the text, in UTF-16 units.
 */
from: Uint32Array,
/**
 * Where it ends.
 */
to: Uint32Array,
/**
 * Clockwise from north.
 */
heading: Uint8Array,
/**
 * The command's index in the catalog.
 */
command: Uint8Array,
/**
 * 1 if it found nothing to collect or to drop.
 */
was_idle: Uint8Array,
/**
 * 1 if it met a wall before what it aimed for.
 */
stopped_short: Uint8Array, };

export type Stop = {
/**
 * The move.
 */
command: Command,
/**
 * In cells.
 */
distance: number, };

export type Submission = { id: number, team: string, problem: string, input: number, at: number, verdict: "success" | "fail", commands: number, reasons: Array<string>, };

export type Tail = {
/**
 * When it is due.
 */
seconds: number,
/**
 * Whether it needs steps all along.
 */
is_roll: boolean,
/**
 * Its index among the player's counted notes.
 */
index: number, };

export type TaskMark = { cases: Array<CaseMark>,
/**
 * Whether it works.
 */
verdict: MarkVerdict,
/**
 * How many ran.
 */
commands: number,
/**
 * None unless it works.
 */
stars: number, };

export type Verdict = {
/**
 * Whether it solves the puzzle.
 */
success: boolean,
/**
 * How many commands ran.
 */
commands: number,
/**
 * Why it fails.
 */
reasons: Array<Reason>, };

export type Version = {
/**
 * The fingerprint of its bytes.
 */
id: string,
/**
 * When it was kept, in milliseconds since 1970.
 */
at: number,
/**
 * Its size.
 */
bytes: number,
/**
 * How many commands it has.
 */
commands: number,
/**
 * Where it came from.
 */
origin: Origin,
/**
 * The `writer` of the save that brought it, or empty.
 */
writer: string,
/**
 * That save's `serial`.
 */
serial: number,
/**
 * The fingerprint of the canonical text of the maze that it solved when it was kept.
 */
solves: string | null, };
