//! Steps that are comfortable: the feet take turns, never cross, and one rests during a hold.

use eralk_core::Random;

use super::{SLOTS_PER_BAR, Tune, length_at};

const DIFFICULTIES: [(&str, u32); 3] = [("Easy", 2), ("Medium", 4), ("Hard", 6)];
/// The columns that each foot can reach, with its own side twice so that it comes up more often.
const REACH: [[usize; 4]; 2] = [[0, 0, 1, 2], [3, 3, 1, 2]];

pub fn sm(tune: &Tune) -> String {
    let charts = DIFFICULTIES.iter().enumerate().map(|(level, (name, meter))| {
        let rows: Vec<String> = rows(tune, level).into_iter().map(String::from_iter).collect();
        let bars: Vec<String> = rows.chunks(SLOTS_PER_BAR).map(|bar| bar.join("\n")).collect();
        format!("#NOTES:dance-single::{name}:{meter}::\n{}\n;\n", bars.join("\n,\n"))
    });
    format!(
        "#TITLE:{};\n#ARTIST:Eralk;\n#BPMS:0={};\n{}",
        tune.title,
        tune.bpm,
        charts.collect::<String>()
    )
}

/// One row for each slot. Level 0 steps on every second beat, 1 on each, and 2 with the melody too.
fn rows(tune: &Tune, level: usize) -> Vec<[char; 4]> {
    let slots = tune.slots();
    let mut rows = vec![['0'; 4]; slots.len()];
    let (mut random, mut feet, mut foot) =
        (Random::new(u64::from(tune.bpm) + level as u64), [0, 3], 0);
    let mut free_from = SLOTS_PER_BAR;
    for (slot, &(_, symbol)) in slots.iter().enumerate() {
        let is_on_grid = slot % if level == 0 { 4 } else { 2 } == 0;
        if slot < free_from || !(is_on_grid || level == 2 && symbol.is_ascii_digit()) {
            continue;
        }
        let choices: Vec<usize> =
            REACH[foot].into_iter().filter(|&column| column != feet[1 - foot]).collect();
        let column = choices[random.below(choices.len() as u32) as usize];
        (feet[foot], foot) = (column, 1 - foot);

        let length = length_at(&slots, slot);
        rows[slot][column] = match symbol {
            b'~' if level > 0 => '4',
            b'1'..=b'9' if length >= 4 => '2',
            _ => '1',
        };
        if rows[slot][column] != '1' {
            // It ends a beat early, which leaves time for the next step.
            rows[slot + length - 2][column] = '3';
            free_from = slot + length;
        }
    }
    rows
}
