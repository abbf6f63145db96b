//! A program's file.

#![no_main]

use std::io::Read;

use eralk_core::{Command, Instance, ProgramReader, class, decoded, judge};

mod padding;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (file, mut text) = (padding::near_buffer_end(bytes), Vec::new());
    decoded(file.as_slice()).read_to_end(&mut text).unwrap();
    let words =
        text.trim_ascii_start().split(|byte| !byte.is_ascii_alphabetic() && !b"-_".contains(byte));
    let expected: Vec<Command> = words.filter_map(Command::from_word).collect();
    assert_eq!(ProgramReader::commands(file.as_slice()).unwrap(), expected);

    let instance: Instance = class::ALL[4].example.parse().unwrap();
    for word in judge(&instance, file.as_slice()).unwrap().unknown_words.first {
        word.diagnostic().to_string();
    }
});
