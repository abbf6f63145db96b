//! The smaller commands, and the library without a process around it.

use std::hint::black_box;
use std::iter::{once, repeat_n};
use std::time::Instant;

use eralk_core::{Class, Instance, Machine, Recipe, judge, write_program};

use crate::lab::{Lab, Measured, SHARE, heading};

pub fn commands(lab: &Lab) {
    heading(&["command", "time", SHARE]);
    let row = |label: &str, rounds: usize, line: &str, per: f64| {
        let Measured { seconds, share, .. } = lab.measure(rounds, line, None);
        println!("| {label} | {:.1} ms | {share} |", seconds * 1000.0 / per)
    };
    // The cases run one to a core, so this is the time that each takes, not the time between them.
    let cores = std::thread::available_parallelism().unwrap().get() as f64;
    row(
        "`grade sortp --no-par` on a solver that exits at once, each case",
        7,
        "eralk grade sortp n 10 --seeds 1000 --no-par -- true",
        1000.0 / cores,
    );
    row("`init`", 31, "eralk init fresh", 1.0);
    lab.save("said", "eralk init");
    row("`site`, with par for the whole course", 3, "eralk site fresh", 1.0);
    row("`run spiral_n3` on a solver that exits at once", 31, "eralk run spiral_n3 -- true", 1.0);
    for (label, measures) in
        [("a song of 1,600 notes", 100), ("a chart of 1.6 million notes", 100_000)]
    {
        let rows = repeat_n("1000\n0100\n0010\n0001\n".repeat(4) + ",\n", measures);
        lab.write(
            "song.sm",
            once("#BPMS:0=150;#NOTES:dance-single::Hard:9::".to_owned()).chain(rows),
        );
        row(&format!("`chart --json`, {label}"), 15, "eralk chart song.sm --json", 1.0);
    }
    row("`export sortp`", 3, "eralk export sortp fresh", 1.0);
}

pub fn library(_: &Lab) {
    heading(&["sortp", "generate", "read", "step through its solution", "judge it"]);
    for n in [10, 100, 1000] {
        let recipe = Recipe::new(Class::named("sortp").unwrap(), [("n", n)]).unwrap();
        let instance = recipe.generate(1);
        let (text, answer, mut file) =
            (instance.to_text(), eralk_solve::solve(&instance), Vec::new());
        let program = answer.program().unwrap();
        write_program(&mut file, program).unwrap();
        let times = [
            time(|| recipe.generate(1)),
            time(|| text.parse::<Instance>()),
            time(|| {
                let mut machine = Machine::new(instance.maze());
                machine.run(program);
                machine
            }),
            time(|| judge(&instance, file.as_slice())),
        ];
        println!("| n {n} | {} |", times.join(" | "));
    }
}

fn time<T>(work: impl Fn() -> T) -> String {
    let (began, mut rounds) = (Instant::now(), 0);
    while began.elapsed().as_millis() < 200 {
        black_box(work());
        rounds += 1;
    }
    format!("{:.1?}", began.elapsed() / rounds)
}
