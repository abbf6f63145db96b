use std::iter::{once, repeat_n, repeat_with};

use eralk_core::{Command, Random};

use crate::lab::{Lab, Measured, SHARE, heading};
use crate::mazes::{write_room, write_stack};

const AGAINST_WC: [&str; 5] = ["input", "eralk test", "wc -w", "ratio", SHARE];

fn race(lab: &Lab, label: &str, instance: &str, program: &str) {
    let counting = format!("wc -w {instance} {program}");
    let (Measured { seconds, share, .. }, wc) =
        lab.race(15, &format!("eralk test {instance} {program}"), None, Some(&counting));
    let [ours, wc] = [seconds, wc.unwrap()].map(|seconds| seconds * 1000.0);
    println!("| {label} | {ours:.1} ms | {wc:.1} ms | {:.2} | {share} |", ours / wc);
}

fn random_commands(count: usize) -> impl Iterator<Item = &'static str> {
    let mut random = Random::new(1);
    repeat_with(move || Command::ALL[random.below(9) as usize].name()).take(count)
}

pub fn against_wc(lab: &Lab) {
    heading(&AGAINST_WC);
    for (name, recipe) in
        [("sortp", "sortp n 1000"), ("comb", "comb n 200000"), ("wave", "wave n 1000")]
    {
        lab.save(name, &format!("eralk generate {recipe} --stdout"));
        lab.save("solved", &format!("eralk solve {name}"));
        race(lab, &format!("{recipe}, solved"), name, "solved");
    }

    lab.save("solved", "eralk solve sortp");
    let solved = std::fs::read_to_string(lab.path("solved")).unwrap();
    let mut random = Random::new(2);
    let mut any_case = |c: char| if random.below(2) == 0 { c.to_ascii_lowercase() } else { c };
    let spellings = [
        ("`movetowall`", solved.to_lowercase().replace('_', "")),
        ("`move-to-wall`, on one line", solved.to_lowercase().replace('_', "-").replace('\n', " ")),
        ("`mOVe_tO_WaLL`, CRLF", solved.replace('\n', "\r\n").chars().map(&mut any_case).collect()),
        ("`MOVE_TOWALL`", solved.replace("TO_", "TO")),
    ];
    for (label, text) in spellings {
        lab.write("spelt", [text]);
        race(lab, &format!("sortp n 1000, solved, as {label}"), "sortp", "spelt");
    }

    lab.write("random", random_commands(5_000_000).map(|name| format!("{name}\n")));
    lab.write(
        "lower",
        random_commands(5_000_000).map(|name| name.to_lowercase().replace('_', "") + "\n"),
    );
    lab.save("small", "eralk generate matrix n 30 --stdout");
    race(lab, "sortp n 1000, 5M random commands", "sortp", "random");
    race(lab, "matrix n 30, 5M random commands", "small", "random");
    race(lab, "matrix n 30, 5M random commands as `movetowall`", "small", "lower");
}

pub fn odd_shapes(lab: &Lab) {
    heading(&AGAINST_WC);
    lab.write("shuttle", repeat_n("TURN_RIGHT MOVE_TO_WALL TURN_RIGHT MOVE_TO_ITEM\n", 500_000));
    lab.write("random", random_commands(2_000_000).map(|name| format!("{name}\n")));
    let rooms = [
        ("corridor of 2M cells, east to west; 1M moves", (3, 2_000_002), ".", "shuttle"),
        ("corridor of 2M cells, north to south; 1M moves", (2_000_002, 3), ".", "shuttle"),
        ("empty 2000 × 2000; 2M random commands", (2000, 2000), ".", "random"),
        ("2000 × 2000, an item on every cell; the same", (2000, 2000), "I", "random"),
        ("2000 × 2000, two items on every cell; the same", (2000, 2000), "II", "random"),
        ("7000 × 7000, an item on every cell; the same", (7000, 7000), "I", "random"),
    ];
    for (label, size, cell, program) in rooms {
        write_room(lab, "room", size, cell);
        race(lab, label, "room", program);
    }

    write_stack(lab, "stack", 20_000_000);
    lab.write("collects", repeat_n("COLLECT\n", 2_000_000));
    race(lab, "one stack of 20M items; 2M collects", "stack", "collects");
    lab.save("small", "eralk generate spiral --stdout");
    race(lab, "2M commands, each a warning", "small", "collects");
    lab.write("unknown", repeat_n("colect\n", 2_000_000));
    race(lab, "2M unknown words", "small", "unknown");
    let text = once("\u{feff}").chain(random_commands(2_000_000).flat_map(|name| [name, "\r\n"]));
    lab.write("utf16", text.flat_map(str::encode_utf16).map(u16::to_le_bytes));
    race(lab, "2M random commands in UTF-16", "small", "utf16");
    lab.save("solved", "eralk solve small");
    race(lab, "spiral n 10, solved", "small", "solved");
}

pub fn memory(lab: &Lab) {
    heading(&["input", "time", "peak memory", SHARE]);
    lab.save("small", "eralk generate sortp --stdout");
    let programs = [
        (
            "300 MB of commands on standard input",
            "TURN_LEFT MOVE_TO_ITEM COLLECT DROP\n".repeat(1000),
            8334,
        ),
        ("one word of 100 MB", "x".repeat(1000), 100_000),
        ("10M unknown words", "oops ".repeat(1000), 10_000),
    ];
    for (label, piece, count) in programs {
        lab.write("program", repeat_n(piece.as_str(), count));
        let Measured { seconds, peak_mib, share } =
            lab.measure(7, "eralk test small -", Some("program"));
        println!("| {label} | {seconds:.2} s | {peak_mib:.1} MiB | {share} |");
    }

    lab.write("program", ["NOP"]);
    let least = lab.measure(1, "eralk test small program", None).peak_mib;
    let instance = |label: &str, cells: u32| {
        let Measured { seconds, peak_mib, share } = lab.measure(7, "eralk test big program", None);
        let each = (peak_mib - least) * f64::from(1 << 20) / f64::from(cells);
        println!(
            "| {label} | {seconds:.2} s | {peak_mib:.0} MiB, {each:.1} bytes a cell | {share} |"
        );
    };
    lab.save("big", "eralk generate sortp n 3534 --stdout");
    instance("sortp n 3534, the largest", 7070 * 7070);
    write_room(lab, "big", (16_000_000, 3), "I");
    instance("16M × 3", 48_000_000);
    write_room(lab, "big", (1400, 1400), &"I".repeat(255));
    instance("1400 × 1400, 255 items on every cell", 1400 * 1400);
}
