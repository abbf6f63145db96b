// Written by crates/eralk-server/src/typescript.rs. Do not edit.

export type About = { title: string, start: number | null, end: number | null,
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
 * For organisers: why the latest `contest.toml` is not in force.
 */
mistake: string | null,
/**
 * For organisers: problems that were solved, and that `contest.toml` no longer has.
 */
dropped_problems: Array<string>, };

export type Account = { id: number, name: string, };

export type Achieved = { points: number, solved_at: number, shortest: number, dance: BestDance | null, };

export type Arrow = { seconds: number, column: number,
/**
 * Into how many parts a beat must be cut for one to start here: 1 is on the beat.
 */
division: number,
/**
 * Its index among the player's counted notes.
 */
head: number, tail: Tail | null, };

export type BestDance = { cleared: boolean, notes: number, notes_hit: number, };

export type Catalog = { introduction: string, fine_print: string, commands: Array<CommandHelp>, classes: Array<ClassHelp>, };

export type ChartEntry = { difficulty: string, meter: number, };

export type ClassHelp = { name: string, summary: string, statement: string, example: string, example_solution: string, parameters: Array<ParameterHelp>, is_random: boolean, };

export type Column = { id: string, points: number, };

export type Command = "TURN_LEFT" | "TURN_RIGHT" | "COLLECT" | "DROP" | "MOVE_TO_WALL" | "MOVE_TO_ITEM" | "MOVE_TO_START" | "MOVE_TO_END" | "NOP";

export type CommandHelp = { name: Command, effect: string, };

export type Cue = { seconds: number,
/**
 * The step that the batch ends on.
 */
last_step: number, is_astray: boolean, };

export type DanceOrder = {
/**
 * In the playground a puzzle's name, and in a contest a problem's id.
 */
program: string, song: string,
/**
 * For each player, the index of their chart.
 */
charts: Array<number>,
/**
 * The name for the playground's results.
 */
team: string, };

export type DanceOutcome = { verdict: Verdict, notes: number, notes_hit: number, randomised: number,
/**
 * The commands that ran, for the debugger.
 */
program: string,
/**
 * Where the result went, in a sentence.
 */
remark: string,
/**
 * The id that a contest stored it under.
 */
stored_as: number | null, };

export type Danced = { id: number, team: string, problem: string, submission: number, input: number, at: number, song: string, difficulty: string, cleared: boolean, notes: number, notes_hit: number, randomised: number,
/**
 * Whether it was danced at a station, or an organiser has confirmed it.
 */
counts: boolean, };

export type ErrorBody = { message: string, help: string | null,
/**
 * The error as the command line prints it, if it is about a file.
 */
report: string | null, };

export type GoalView = { "kind": "anywhere" } | { "kind": "exactly" } | { "kind": "shortest_path" } & PathGoal;

export type Input = { id: number, class: string, issued_at: number, expires_at: number | null, };

export type Listing = {
/**
 * Tells this folder from others served at the same port.
 */
folder_id: string, has_solver: boolean, puzzles: Array<Puzzle>,
/**
 * The files in `Inputs/` and `Outputs/` that are not used.
 */
skipped: Array<Skipped>, };

export type Mark = { from: number, to: number, is_unknown_word: boolean, message: string, };

export type MazeHead = {
/**
 * Changes whenever the instance does.
 */
version: string, class: string, height: number, width: number, start: Position, end: Position, goal: GoalView, };

export type NewToken = { team: Account, token: string, };

export type ParameterHelp = { name: string, about: string, };

export type PathGoal = {
/**
 * The node where the path starts.
 */
from: number,
/**
 * The node where it ends.
 */
to: number,
/**
 * The number of edges on a shortest path.
 */
length: number, };

export type Position = {
/**
 * Grows to the south.
 */
row: number,
/**
 * Grows to the east.
 */
col: number, };

export type ProblemView = { id: string, class: string, points: number, dance_points: number, valid_seconds: number | null,
/**
 * The team's latest input, expired or not.
 */
input: Input | null, solved: Solve | null, };

export type Progress = "untried" | "failing" | "solved" | "broken";

export type Puzzle = { name: string, maze_version: string, program_stamp: string, class: string | null, progress: Progress, commands: number, };

export type Reason = { text: string, at: Position | null, };

export type Receipt = {
/**
 * What this submission earned.
 */
points: number, id: number, team: string, problem: string, input: number, at: number, verdict: "success" | "fail", commands: number, reasons: Array<string>, };

export type RunHead = { maze_version: string, verdict: Verdict, marks: Array<Mark>, };

export type Saved = { "kind": "saved",
/**
 * The fingerprint of the file's bytes.
 */
version: string,
/**
 * The file's stamp, as the listing will give it.
 */
stamp: string, } | { "kind": "conflict" };

export type Scoreboard = { problems: Array<Column>, teams: Array<Standing>, };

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
maze_version: string, };

export type Skipped = {
/**
 * From the play folder, with `/` between its parts.
 */
path: string,
/**
 * Why, and what to do about it.
 */
cause: string, };

export type Solve = {
/**
 * When it first succeeded.
 */
at: number, shortest: number,
/**
 * Its latest successful submission, which is the one to dance, and that one's input.
 */
submission: number, input: number, };

export type SongEntry = { id: string, pack: string, title: string, artist: string, charts: Array<ChartEntry>,
/**
 * What is wrong with it. If it has charts all the same, it may be tried.
 */
problem: string | null, };

export type Songs = {
/**
 * While this is set, only the built-in songs are listed.
 */
is_scanning: boolean, songs: Array<SongEntry>, };

export type Standing = { rank: number, name: string, points: number, last_points_at: number | null,
/**
 * In the order of the problems; null where one is unsolved.
 */
results: Array<Achieved | null>, };

export type Started = { id: string,
/**
 * For each player.
 */
arrows: Array<Array<Arrow>>, };

export type Station = { id: number, approved_at: number, };

export type Submission = { id: number, team: string, problem: string, input: number, at: number, verdict: "success" | "fail", commands: number, reasons: Array<string>, };

export type Tail = { seconds: number, is_roll: boolean, index: number, };

export type Verdict = { success: boolean, commands: number, reasons: Array<Reason>, };
