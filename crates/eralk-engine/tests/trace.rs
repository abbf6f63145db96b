//! A text that is run from near its latest edit gives what it gives when run whole.

use eralk_core::{Instance, Random, judge};
use eralk_engine::{Tracer, Verdict};

const MAZE: &str = "comb\n4 6\n# # # # # #\n# III . I . #\n# . IS E II #\n# # # # # #\n";
const COMMANDS: &[&str] =
    &["TURN_LEFT\n", "turnright ", "COLLECT\r\n", "DROP\n", "MOVE_TO_WALL\n", "MOVE_TO_ITEM\n"];

#[test]
fn any_edits_give_the_run_of_the_whole_text() {
    let instance: Instance = MAZE.parse().unwrap();
    let long_word = format!("DR{}OP", "-".repeat(150_000));
    let oddities = ["", "NOP ", "oops", "😀", "\u{feff}", "# 3 ", "1. ", "\r", &long_word];
    for seed in 0..8 {
        let mut random = Random::new(seed);
        let mut below = |count: usize| random.below(count as u32) as usize;
        let mut text = String::from(if seed % 2 == 0 { "" } else { "\u{feff}" });
        text.extend((0..40_000).map(|_| COMMANDS[below(COMMANDS.len())]));
        let mut tracer = Tracer::new(instance.clone());
        let mut at = text.len();
        for _ in 0..25 {
            // People mostly go on typing where they were.
            at = if below(3) == 0 { below(text.len()) } else { at.saturating_sub(below(100)) };
            let end = text.floor_char_boundary(at + [0, 0, 7, 70_000][below(4)]);
            at = text.floor_char_boundary(at);
            text.replace_range(at..end, oddities[below(oddities.len())]);

            let trace = tracer.trace(text.clone()).unwrap();
            assert_eq!(trace.verdict, Verdict::of(&judge(&instance, text.as_bytes()).unwrap()));
            // After a text that shares nothing with it, it is run in one go.
            let mut afresh = Tracer::new(instance.clone());
            afresh.trace("?".into()).unwrap();
            let whole = afresh.trace(text.clone()).unwrap();
            assert!(trace.steps == whole.steps && trace.marks == whole.marks, "seed {seed}");
        }
    }
}
