//! A handed-in zip.

#![no_main]

use eralk_engine::archive::{LocalTime, pack, unpack};

const NOON: LocalTime = LocalTime { year: 2030, month: 7, day: 1, hour: 12, minute: 0, second: 0 };

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(work) = unpack(bytes) {
        let again = unpack(&pack(&work, NOON).unwrap()).unwrap();
        assert_eq!(again.puzzles.len(), work.puzzles.len());
    }
});
