// Written by crates/eralk-server/src/typescript.rs. Do not edit.

export type About = {
/**
 * The same for a contest and its backups, and different for any other.
 */
id: string, title: string, start: number | null, end: number | null,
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

export type Arrow = {
/**
 * When it is due.
 */
seconds: number,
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

export type Chapter = { title: string,
/**
 * Markdown.
 */
text: string, puzzles: Array<Lesson>, };

export type ChartEntry = { difficulty: string, meter: number, };

export type Column = { id: string, points: number, };

export type Command = "TURN_LEFT" | "TURN_RIGHT" | "COLLECT" | "DROP" | "MOVE_TO_WALL" | "MOVE_TO_ITEM" | "MOVE_TO_START" | "MOVE_TO_END" | "NOP";

export type Course = { title: string,
/**
 * Whether pupils may see par's program.
 */
show_solutions: boolean, chapters: Array<Chapter>, };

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
 * The commands that ran, for the debugger.
 */
program: string, };

export type DanceReceipt = { stored_as: number,
/**
 * If not, it needs an organiser to confirm it.
 */
counts: boolean, };

export type Danced = { id: number, team: string, problem: string, submission: number, input: number, at: number, song: string, difficulty: string, cleared: boolean, notes: number, notes_hit: number, randomised: number,
/**
 * Whether it was danced at a station, or an organiser has confirmed it.
 */
counts: boolean, };

export type Failure = {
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

export type Input = { id: number, class: string, issued_at: number, expires_at: number | null, };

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
cases: Array<string>, };

export type Listing = {
/**
 * Tells this folder from others served at the same port.
 */
folder_id: string, has_solver: boolean,
/**
 * Changes when `course.toml` does. Empty while there is none.
 */
course_version: string, puzzles: Array<Puzzle>,
/**
 * The files in `Inputs/` and `Outputs/` that are not used.
 */
skipped: Array<Skipped>, };

export type NewToken = { team: Account, token: string, };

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

export type Puzzle = { name: string, maze_version: string, program_stamp: string, class: string | null, progress: Progress, commands: number,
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
 * What this submission earned.
 */
points: number, id: number, team: string, problem: string, input: number, at: number, verdict: "success" | "fail", commands: number, reasons: Array<string>, };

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
 * While this is set, no song is listed yet.
 */
is_scanning: boolean, songs: Array<SongEntry>, };

export type Standing = { rank: number, name: string, points: number, last_points_at: number | null,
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
