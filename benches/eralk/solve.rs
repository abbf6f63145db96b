use eralk_core::class;

use crate::lab::{Lab, Measured, SHARE, heading};
use crate::mazes::{write_hall, write_labyrinth, write_room, write_stack};

const LABYRINTHS: [u32; 2] = [61, 151];

pub fn speed(lab: &Lab) {
    heading(&["instance", "generate", "solve", "peak memory", SHARE]);
    let print = |label: &str, generating: &str, rounds: usize| {
        let Measured { seconds, peak_mib, share } = lab.measure(rounds, "eralk solve maze", None);
        println!("| {label} | {generating} | {seconds:.3} s | {peak_mib:.0} MiB | {share} |");
        seconds
    };
    let row = |recipe: &str, rounds: usize| {
        let generate = format!("eralk generate {recipe} --stdout");
        lab.save("maze", &generate);
        let generating = lab.measure(3, &generate, None).seconds;
        generating + print(recipe, &format!("{generating:.3} s"), rounds)
    };
    for class in class::ALL {
        row(class.name, 15);
    }
    for recipe in
        ["sortp n 6", "sortp n 100", "wave n 500", "comb n 100000", "matrix n 2000", "sortp n 1000"]
    {
        row(recipe, 3);
    }
    let drawn = |label: &str| print(label, "", 3);
    for (height, width) in [(1000, 1000), (3162, 3162), (3, 1_000_000), (1_000_000, 3)] {
        write_room(lab, "maze", (height, width), "I");
        drawn(&format!("{height} × {width}, an item on every cell"));
    }
    for size in [316, 1000] {
        write_hall(lab, "maze", size, 42);
        drawn(&format!("{size} × {size}, items on nine cells in ten, and scattered walls"));
    }
    for size in LABYRINTHS {
        write_labyrinth(lab, "maze", size, 42);
        drawn(&format!("a labyrinth of {size} × {size}"));
    }
    write_stack(lab, "maze", 20_000_000);
    drawn("one stack of 20M items");
    let growth = 1.0 / row("sortp n 320", 3) * row("sortp n 1012", 3);
    println!("\nTen times the cells of sortp take {growth:.1} times as long.");
}

pub fn lengths(lab: &Lab) {
    heading(&["instance (seed 42)", "the solver says"]);
    let sizes = [
        ("spiral", &[10, 1000][..]),
        ("comb", &[10, 100_000]),
        ("wave", &[10, 500]),
        ("sortp", &[4, 6, 10, 30, 100, 1000]),
        ("matrix", &[10, 30, 100, 2000]),
    ];
    for (class, sizes) in sizes {
        for n in sizes {
            lab.save("maze", &format!("eralk generate {class} n {n} --stdout"));
            println!("| {class} n {n} | {} |", lab.save("program", "eralk solve maze"));
        }
    }
    for size in LABYRINTHS {
        write_labyrinth(lab, "maze", size, 42);
        println!(
            "| a labyrinth of {size} × {size} | {} |",
            lab.save("program", "eralk solve maze")
        );
    }
}
