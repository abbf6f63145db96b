//! The starter solvers and the module `eralk` each play the robot out by themselves. Here they are
//! driven through every command at random, and must agree with the engine after each.

use std::process::Command as Process;

use eralk_core::{Command, Instance, ItemGoal, Machine, Position, Random, Recipe, class};

use crate::playpen::Playpen;

const STEPS: usize = 600;
const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };

fn mazes() -> impl Iterator<Item = Instance> {
    class::ALL
        .iter()
        .flat_map(|class| Recipe::ladder(class).into_iter().take(2))
        .map(|it| it.generate(5))
}

/// The starters have no function for `NOP`.
fn commands(with_nop: bool) -> Vec<Command> {
    let known: Vec<_> =
        Command::ALL.into_iter().filter(|&it| with_nop || it != Command::Nop).collect();
    let mut random = Random::new(7);
    (0..STEPS).map(|_| known[random.below(known.len() as u32) as usize]).collect()
}

/// A line of source for each command, in which `NAME` is its function.
fn calls(commands: &[Command], line: &str) -> String {
    commands.iter().map(|it| line.replace("NAME", &it.name().to_lowercase()) + "\n").collect()
}

fn state(machine: &Machine) -> String {
    let robot = machine.robot();
    let Position { row, col } = robot.position;
    let here = machine.grid().items(robot.position);
    format!("{row} {col} {} {} {here}", robot.heading as u8, robot.carrying)
}

/// The program must print the commands, and on stderr what `expected` says after each.
fn check(
    pen: &Playpen,
    program: &[&str],
    commands: &[Command],
    expected: fn(&Instance, &Machine) -> String,
) {
    for instance in mazes() {
        pen.write("maze.in", instance.to_text());
        let mut process = Process::new(program[0]);
        process.args(&program[1..]).current_dir(pen.path("solvers"));
        let output =
            process.stdin(std::fs::File::open(pen.path("maze.in")).unwrap()).output().unwrap();
        let [printed, told] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        assert!(printed.lines().eq(commands.iter().map(|it| it.name())), "{told}");
        assert_eq!(told.lines().count(), commands.len());
        let mut machine = Machine::new(instance.maze());
        for (&command, line) in commands.iter().zip(told.lines()) {
            machine.step(command);
            assert_eq!(line, expected(&instance, &machine), "{command} in\n{}", instance.to_text());
        }
    }
}

/// A play folder, with a starter whose main function is replaced by `main`.
fn with_main(file: &str, old: &str, main: &str) -> Playpen {
    let pen = Playpen::new();
    pen.run("init");
    let source = pen.read(&format!("solvers/{file}"));
    pen.write(&format!("solvers/{file}"), source[..source.find(old).unwrap()].to_owned() + main);
    pen
}

fn compile_and_check(pen: &Playpen, compiler: &[&str], commands: &[Command]) {
    let program = pen.path(&format!("solvers/built{}", std::env::consts::EXE_SUFFIX));
    let mut process = Process::new(compiler[0]);
    process.args(&compiler[1..]).arg("-o").arg(&program).current_dir(pen.path("solvers"));
    let output = process.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    check(pen, &[program.to_str().unwrap()], commands, |_, machine| state(machine));
}

#[test]
fn the_python_starter_agrees() {
    let commands = commands(false);
    let line = "r.NAME(); print(*r.cell, r.heading, r.carrying, r.items_here(), file=sys.stderr)";
    let main = format!("r = Robot(Maze(read_words()))\n{}", calls(&commands, line));
    let pen = with_main("solver.py", "def main", &main);
    check(&pen, &[PYTHON, "solver.py"], &commands, |_, machine| state(machine));
}

#[test]
fn the_cpp_starter_agrees() {
    let commands = commands(false);
    let main = format!(
        "void tell(Robot& r) {{ std::cerr << r.cell.row << ' ' << r.cell.col << ' ' << r.heading
             << ' ' << r.carrying << ' ' << r.items_here() << '\\n'; }}
         int main() {{ Robot r{{Maze{{read_words()}}}}; {} }}",
        calls(&commands, "r.NAME(); tell(r);")
    );
    compile_and_check(
        &with_main("solver.cpp", "int main", &main),
        &["g++", "solver.cpp"],
        &commands,
    );
}

#[test]
fn the_rust_starter_agrees() {
    let commands = commands(false);
    let main = format!(
        "fn tell(r: &mut Robot) {{ let here = *r.items_here();
             eprintln!(\"{{}} {{}} {{}} {{}} {{here}}\", r.cell.0, r.cell.1, r.heading, r.carrying); }}
         fn main() {{ let mut r = Robot::new(Maze::parse(&read_text())); {} }}",
        calls(&commands, "r.NAME(); tell(&mut r);")
    );
    compile_and_check(
        &with_main("solver.rs", "fn main", &main),
        &["rustc", "solver.rs"],
        &commands,
    );
}

#[test]
fn the_module_agrees_in_every_answer_and_its_print_moves_nothing() {
    let commands = commands(true);
    let tell = "from eralk import *
def tell():
    answers = [wall_ahead(), wall_left(), wall_right(), on_start(), on_end(), item_ahead(), end_ahead()]
    print(*position(), DIRECTIONS.index(facing()), carrying(), items_here(), *map(int, answers),
          wanted_here(), sum(maze.items.values()))
";
    let pen = Playpen::new();
    pen.run("init");
    pen.write("solvers/mine.py", tell.to_owned() + &calls(&commands, "NAME(); tell()"));
    check(&pen, &[PYTHON, "mine.py"], &commands, |instance, machine| {
        let (maze, grid, robot) = (instance.maze(), machine.grid(), machine.robot());
        let at = robot.position;
        let is_wall = |heading| grid.is_wall(at.ahead(heading, 1));
        let mut ahead =
            (1..=machine.steps_of(Command::MoveToWall)).map(|it| at.ahead(robot.heading, it));
        let answers = [
            is_wall(robot.heading),
            is_wall(robot.heading.left()),
            is_wall(robot.heading.right()),
            at == maze.start,
            at == maze.end,
            ahead.clone().any(|cell| grid.items(cell) > 0),
            ahead.any(|cell| cell == maze.end),
        ];
        let wanted = match &instance.goal().items {
            ItemGoal::Exactly(piles) => {
                piles.iter().find(|it| it.at == at).map_or(0, |it| it.count)
            }
            _ => 0,
        };
        let answers = answers.map(|it| u8::from(it).to_string()).join(" ");
        format!("{} {answers} {wanted} {}", state(machine), grid.total_items())
    });
}
