//! Times the release binary from outside. `cargo bench --bench eralk` runs every part, and
//! with `-- judge memory` only those named. The figures are in docs/performance.md.

mod judge;
mod lab;
mod mark;
mod mazes;
mod others;
mod solve;

use lab::Lab;

type Part = fn(&Lab);

const PARTS: &[(&str, Part)] = &[
    ("judge", judge::against_wc),
    ("shapes", judge::odd_shapes),
    ("memory", judge::memory),
    ("library", others::library),
    ("commands", others::commands),
    ("mark", mark::class),
    ("solve", solve::speed),
    ("lengths", solve::lengths),
];

fn main() {
    lab::act_as_launcher_if_asked();
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    for (name, part) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n## {name}\n");
            part(&Lab::new());
        }
    }
}
