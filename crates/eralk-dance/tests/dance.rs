//! Charts and the batch rule, through the public interface.

use std::ops::Range;

use eralk_core::Command;
use eralk_dance::{BUILT_IN, Batch, Format, NoteKind, Record, Song, counted_notes};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn song(text: &str, format: Format) -> Song {
    Song::read(text.as_bytes(), format).unwrap()
}

/// The times of a chart with a tap on each of its first eight beats, in milliseconds.
fn times(format: Format, song_tags: &str, chart_tags: &str) -> Vec<i64> {
    let rows = "1000\n0100\n0010\n0001\n,\n1000\n0100\n0010\n0001\n";
    let chart = match format {
        Format::Sm => format!("#NOTES:dance-single::Easy:1::{rows};"),
        Format::Ssc => format!("#NOTEDATA:;#STEPSTYPE:dance-single;{chart_tags}#NOTES:{rows};"),
    };
    let notes = song(&format!("{song_tags}\n{chart}"), format).charts[0].notes();
    notes.iter().map(|note| (note.seconds * 1000.0).round() as i64).collect()
}

#[test]
fn tempos_stops_and_delays() {
    let sm = |tags| times(Format::Sm, tags, "");
    assert_eq!(sm(""), [0, 1000, 2000, 3000, 4000, 5000, 6000, 7000]);
    assert_eq!(
        sm("#offset:0.1;#BPMS:4=240,junk,2=0,0=120x;"),
        [-100, 400, 900, 1400, 1900, 2150, 2400, 2650]
    );
    assert_eq!(
        sm("#BPMS:0=600;#FREEZES:1=1;#DELAYS:3=2;"),
        [0, 100, 1200, 3300, 3400, 3500, 3600, 3700]
    );
}

#[test]
fn negative_values_skip_in_sm_and_are_dropped_in_ssc() {
    assert_eq!(times(Format::Sm, "#BPMS:0=60,1=-60,3=60;", ""), [0, 1000, 2000, 3000]);
    assert_eq!(times(Format::Sm, "#BPMS:0=60;#STOPS:1=-2.5;", ""), [0, 1500, 2500, 3500, 4500]);
    assert_eq!(times(Format::Sm, "#BPMS:0=60,1=10000000,6=60;", ""), [0, 1000, 2000]);
    assert_eq!(times(Format::Ssc, "#BPMS:0=60,1=-60;#STOPS:1=-2;", ""), times(Format::Ssc, "", ""));
}

#[test]
fn warps_merge_and_a_stop_inside_one_can_be_hit() {
    let ssc = |tags| times(Format::Ssc, tags, "");
    assert_eq!(ssc("#WARPS:1=3,2=4;"), [0, 1000, 2000]);
    assert_eq!(ssc("#WARPS:1=5;#STOPS:1=0.5,3=0.25;"), [0, 1000, 1500, 1750, 2750]);
    assert_eq!(ssc("#VERSION:0.6;#WARPS:2=6;"), [0, 1000, 2000, 3000]);
    assert_eq!(ssc("#FAKES:1=6;"), [0, 7000]);
}

#[test]
fn a_charts_own_timing_replaces_all_but_a_missing_offset_or_tempo() {
    let song = "#OFFSET:-1;#BPMS:0=60;#STOPS:0=5;";
    assert_eq!(times(Format::Ssc, song, "#BPMS:0=120;")[..2], [1000, 1500]);
    assert_eq!(times(Format::Ssc, song, "#BPMS:0=120;#OFFSET:0;")[..2], [0, 500]);
    assert_eq!(times(Format::Ssc, "#BPMS:0=120;", "#STOPS:0=1;")[..2], [0, 1500]);
    assert_eq!(times(Format::Ssc, song, "#STOPS:;")[..2], [1000, 7000]);
    assert_eq!(
        times(Format::Ssc, &format!("#VERSION:0.5;{song}"), "#BPMS:0=120;")[..2],
        [1000, 7000]
    );
}

#[test]
fn the_syntax_is_forgiving() {
    let mut file = b"junk // #TITLE:no;\n#title:a\\;b #1: c // d\r\n  #ARTIST:\x83\x65;".to_vec();
    file.extend(b"\n#NOTES:dance-double::Easy:1::00001000;");
    file.extend(b"#NOTES: dance-single :: Trick :::\r2[12]M0L\r\r0003 // no head\r3F4K\r0000");
    let song = Song::read(file.as_slice(), Format::Sm).unwrap();
    assert_eq!((song.title.as_str(), song.charts.len()), ("a;b #1: c", 1));
    let (chart, notes) = (&song.charts[0], song.charts[0].notes());
    assert_eq!((chart.difficulty, chart.meter, notes.len()), ("Medium", 1, 1));
    assert_eq!(
        (notes[0].kind, notes[0].end, counted_notes(&notes).len()),
        (NoteKind::Hold, Some(2.0), 2)
    );
}

#[test]
fn the_built_in_songs_are_comfortable_and_as_long_as_their_charts() {
    for tune in &BUILT_IN {
        let charts = song(&tune.sm(), Format::Sm).charts;
        let counts: Vec<usize> = charts.iter().map(|chart| chart.notes().len()).collect();
        assert!(counts.len() == 3 && counts.is_sorted_by(|a, b| a < b), "{counts:?}");
        let audio = hound::WavReader::new(std::io::Cursor::new(tune.wav())).unwrap();
        let seconds = f64::from(audio.duration()) / f64::from(audio.spec().sample_rate);
        for notes in charts.iter().map(|chart| chart.notes()) {
            assert!(
                (1.0..4.0).contains(&(seconds - counted_notes(&notes).last().unwrap().seconds))
            );
            for (index, pair) in notes.windows(2).enumerate() {
                let far_side = if index % 2 == 0 { 3 } else { 0 };
                assert!(pair[0].column != far_side && pair[0].column != pair[1].column);
                assert!(pair[1].seconds - pair[0].end.unwrap_or(pair[0].seconds) > 0.2);
            }
        }
    }
}

fn programs() -> impl Strategy<Value = Vec<Command>> {
    prop_oneof![0..4usize, 0..200usize].prop_flat_map(|length| {
        prop::collection::vec(prop::sample::select(Command::ALL.to_vec()), length)
    })
}

fn records() -> impl Strategy<Value = Record> {
    let hits = prop_oneof![0..4usize, 0..100usize]
        .prop_flat_map(|notes| prop::collection::vec(prop::bool::weighted(0.2), notes));
    (any::<u64>(), prop::collection::vec(hits, 1..=2))
        .prop_map(|(seed, hits)| Record { seed, hits })
}

fn seeded() -> Config {
    Config {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Raw bytes, timing tags with wild numbers, and rows of notes, in any order.
fn chart_files() -> impl Strategy<Value = Vec<u8>> {
    let number = "-?[0-9]{1,2}(e-?[0-9]{1,3})?";
    let timing = format!("#(BPMS|STOPS|DELAYS|WARPS|FAKES|OFFSET):({number}={number},){{0,4}};");
    let notes = "#NOTES:dance-single:::::([0-4M\\[\\]]{0,5}[\n,]){0,40};?";
    let like = |pattern: &str| prop::string::bytes_regex(pattern).unwrap();
    let piece = prop_oneof![any::<Vec<u8>>(), like(&timing), like(notes)];
    prop::collection::vec(piece, 0..8).prop_map(|pieces| pieces.concat())
}

fn assert_dealt(shares: impl Iterator<Item = Range<usize>>, total: usize) {
    let shares: Vec<_> = shares.collect();
    assert!(shares.iter().cloned().flatten().eq(0..total));
    assert!(shares.is_sorted_by(|a, b| a.len() >= b.len()));
    assert!(shares[0].len() <= shares[shares.len() - 1].len() + 1);
}

fn with_every_note(hit: bool, record: &Record) -> Record {
    Record { hits: record.hits.iter().map(|hits| vec![hit; hits.len()]).collect(), ..*record }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn everything_is_dealt_once_in_order_and_evenly(program in programs(), record in records()) {
        let batches = record.perform(&program).batches;
        let fewest = record.hits.iter().map(Vec::len).min().unwrap();
        prop_assert_eq!(batches.len(), program.len().min(fewest / 3).max(1));
        assert_dealt(batches.iter().map(|batch| batch.commands.clone()), program.len().max(1));
        for (player, hits) in record.hits.iter().enumerate() {
            assert_dealt(batches.iter().map(|batch| batch.notes[player].clone()), hits.len());
        }
    }

    #[test]
    fn a_batch_runs_as_written_exactly_when_it_was_hit(program in programs(), record in records()) {
        let written = if program.is_empty() { vec![Command::Nop] } else { program.clone() };
        let all_missed = with_every_note(false, &record).perform(&program);
        prop_assert_eq!(all_missed.randomised(), written.len());
        if record.score().1 > 0 {
            prop_assert_eq!(&with_every_note(true, &record).perform(&program).commands, &written);
        }
        let danced = record.perform(&program);
        for Batch { commands, notes, .. } in danced.batches {
            let mut players = record.hits.iter().zip(notes);
            let is_hit = players.any(|(hits, mut notes)| notes.any(|note| hits[note]));
            let expected = if is_hit { &written } else { &all_missed.commands };
            prop_assert_eq!(&danced.commands[commands.clone()], &expected[commands]);
        }
    }

    #[test]
    fn no_chart_causes_a_panic(file in chart_files(), is_ssc in any::<bool>()) {
        let song = Song::read(file.as_slice(), if is_ssc { Format::Ssc } else { Format::Sm });
        for notes in song.iter().flat_map(|song| &song.charts).map(|chart| chart.notes()) {
            prop_assert!(notes.is_sorted_by(|a, b| a.seconds <= b.seconds));
            prop_assert!(notes.iter().all(|note| note.end.is_none_or(|end| end >= note.seconds)));
            prop_assert!(counted_notes(&notes).iter().all(|beat| beat.seconds.is_finite()));
        }
    }
}

/// Stored dances must replay the same in every release, and all nine commands must come up.
#[test]
fn a_seed_keeps_its_random_commands() {
    let commands =
        Record { seed: 7, hits: vec![vec![false; 3]] }.perform(&[Command::Nop; 40]).commands;
    assert_eq!(
        commands.iter().map(|&command| (command as u8).to_string()).collect::<String>(),
        "6402333158553185201621116804413713162161"
    );
    assert!(Command::ALL.iter().all(|command| commands.contains(command)));
}
