//! A song's `.sm` or `.ssc` file.

#![no_main]

use eralk_dance::{Format, Song, counted_notes};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for song in [Format::Sm, Format::Ssc].into_iter().flat_map(|format| Song::read(bytes, format)) {
        for notes in song.charts.iter().map(|chart| chart.notes()) {
            assert!(notes.is_sorted_by(|a, b| a.seconds <= b.seconds));
            assert!(notes.iter().all(|note| note.end.is_none_or(|end| end >= note.seconds)));
            assert!(counted_notes(&notes).iter().all(|beat| beat.seconds.is_finite()));
        }
    }
});
