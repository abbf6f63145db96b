use eralk_core::{
    Command, Instance, Note, Place, ProgramReader, Random, Report, judge, write_program,
};
use proptest::prelude::*;

use crate::model::programs;

fn run(program: impl AsRef<[u8]>) -> Report {
    let instance: Instance = "spiral\n3 5\n# # # # #\n# S . E #\n# # # # #\n".parse().unwrap();
    judge(&instance, program.as_ref()).unwrap()
}

/// Every word with its place, found one character at a time.
fn naive_words(text: &str) -> Vec<(Option<Command>, Place)> {
    let mut words = Vec::new();
    for (line, text) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        let mut column = 1;
        for word in text.split(|c: char| !c.is_ascii_alphabetic() && c != '-' && c != '_') {
            let bare = |word: &str| word.replace(['-', '_'], "").to_uppercase();
            let command =
                Command::ALL.into_iter().find(|command| bare(command.name()) == bare(word));
            words.extend((!word.is_empty()).then_some((command, Place { line, column })));
            column += word.len() as u64 + 1;
        }
    }
    words
}

fn words(file: &[u8]) -> Vec<(Option<Command>, Place)> {
    let (mut reader, mut words) = (ProgramReader::new(file), Vec::new());
    while let Some(chunk) = reader.next_chunk().unwrap() {
        for &word in chunk.words() {
            let (place, excerpt) = (chunk.place(word), chunk.excerpt(word));
            assert_eq!((excerpt.line, excerpt.column), (place.line, Some(place.column)));
            assert!(!excerpt.marked().is_empty() && excerpt.text.len() < 200);
            words.push((word.command, place));
        }
    }
    words
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn a_written_program_reads_back(program in programs()) {
        let mut file = Vec::new();
        write_program(&mut file, &program).unwrap();
        prop_assert_eq!(ProgramReader::commands(file.as_slice()).unwrap(), program);
    }

    #[test]
    fn any_bytes_are_a_program(mark in "(\u{feff})?", bytes in any::<Vec<u8>>(), utf16 in any::<bool>()) {
        let start = if utf16 { b"\xFF\xFE".to_vec() } else { mark.into_bytes() };
        for word in run([start, bytes].concat()).unknown_words.first {
            prop_assert!(word.diagnostic().to_string().contains("is not a command"));
        }
    }
}

#[test]
fn words_and_places_agree_with_a_naive_reader_across_buffers() {
    let (dashes, letters) = ("-".repeat(70_000), "x".repeat(300));
    let common = [
        "TURN_LEFT",
        "movetostart",
        "Move-To_end",
        "nop",
        "drop-",
        "colect",
        "_",
        " ",
        " ",
        "\n",
        "\n",
        "\r\n",
        "\r",
        "ř",
        "😀",
        "3",
        "\u{7f}",
        "\0",
    ];
    let rare = [format!(" turn{dashes}left "), dashes.clone(), letters, " ".repeat(70_000)];
    for seed in 0..6 {
        let mut random = Random::new(seed);
        let mut piece = || match random.below(30_000) as usize {
            index if index < rare.len() => rare[index].as_str(),
            index => common[index % common.len()],
        };
        let text: String = (0..50_000).map(|_| piece()).collect();
        let expected = naive_words(&text);
        assert!(words(text.as_bytes()) == expected, "seed {seed}");
        let utf16: Vec<u8> = "\u{feff}"
            .encode_utf16()
            .chain(text.encode_utf16())
            .flat_map(u16::to_le_bytes)
            .collect();
        assert!(words(&utf16) == expected, "seed {seed} in UTF-16");
    }
}

#[test]
fn unknown_words_get_the_likely_command() {
    let cases = [
        ("turnlfet", "did you mean TURN_LEFT?"),
        ("wall", "did you mean MOVE_TO_WALL?"),
        ("turn left", "a command is one word: write TURN_LEFT"),
        ("nop move to item", "a command is one word: write MOVE_TO_ITEM"),
        ("turnleft-turnleft", "put a space or a new line between commands: TURN_LEFT TURN_LEFT"),
        (
            "COL\u{ad}LE\u{ad}C\u{ad}T",
            "the word has an invisible soft hyphen (U+00AD), so type COLLECT afresh",
        ),
        (
            "„dr\u{200b}op“",
            "the word has an invisible zero-width space (U+200B), so type DROP afresh",
        ),
        ("turn\u{2011}left", "the word has `\u{2011}` (U+2011), so type TURN_LEFT afresh"),
        ("\u{421}OLLECT", "the word has `\u{421}` (U+0421), so type COLLECT afresh"),
        ("„turnlfet“", "did you mean TURN_LEFT?"),
        ("nop // go home", "programs have no comments: every word is read"),
    ];
    for (program, hint) in cases {
        let words = run(program).unknown_words.first;
        assert!(
            !words.is_empty() && words.iter().all(|word| word.hint.to_string() == hint),
            "{words:?}"
        );
    }
}

#[test]
fn only_the_first_ten_unknown_words_are_kept() {
    let words = run("oops ".repeat(25)).unknown_words;
    assert_eq!((words.first.len(), words.count), (10, 25));
}

#[test]
fn a_failing_program_is_told_of_comments_and_counts() {
    let at = |line, column| Place { line, column };
    assert_eq!(
        run("nop\n# drop 2\nnop 3").notes,
        [Note::Comment(at(2, 1)), Note::RepeatCount(at(3, 5))]
    );
    assert_eq!(run("nop /* drop */").notes, [Note::Comment(at(1, 5))]);
    assert_eq!(run("nop/drop").notes, []);
    assert_eq!(run("turnright 1 # movetowall").notes, [], "it succeeds");
}

#[test]
fn the_numbers_of_lines_are_not_taken_for_repeat_counts() {
    let long: String = (1..30_000).map(|number| format!("{number} nop\n")).collect();
    for program in [
        "1. nop\n2. nop",
        " 7) nop\r\n 9) nop",
        "(1) nop",
        "10: nop",
        "5\tnop",
        "1. nop 2. nop",
        &long,
    ] {
        assert_eq!(run(program).notes, [], "{program:.30}");
    }
    for (program, line, column) in
        [("1. nop\n2. nop 3", 2, 8), ("3 nop", 1, 1), ("nop(2)", 1, 5), ("1 nop\n4 nop", 2, 1)]
    {
        assert_eq!(run(program).notes, [Note::RepeatCount(Place { line, column })], "{program}");
    }
}

#[test]
fn a_document_is_told_that_it_is_not_text_and_nothing_else() {
    let documents: [&[u8]; 4] = [
        b"PK\x03\x04\x14 word/document.xml # 3",
        b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0\0\0\0 Root Entry",
        b"{\\rtf1\\ansi nop\\par}",
        b"n\0o\0p\0",
    ];
    let sentence =
        "the file is not plain text; in a word processor, save it as plain text, in UTF-8";
    for document in documents {
        let report = run(document);
        assert_eq!(report.reasons()[1..], [format!("note: {sentence}")]);
        let hints: Vec<String> =
            report.unknown_words.first.iter().map(|word| word.hint.to_string()).collect();
        assert_eq!(hints, [sentence]);
    }
    assert_eq!(run("nop\0").notes, []);
    assert!(run("{\\rtf1 turnright movetoend}").is_success());
}

#[test]
fn a_long_program_is_judged_whole_and_a_failed_read_is_an_error() {
    let text = "nop\n".repeat(200_000) + "drop 2";
    let report = run(&text);
    assert_eq!(
        (report.commands, report.warnings.first[0].place.line, report.notes.len()),
        (200_001, 200_001, 1)
    );

    struct Broken;
    impl std::io::Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            Err(std::io::Error::other("unplugged"))
        }
    }
    let instance = eralk_core::class::ALL[0].example.parse().unwrap();
    let error = judge(&instance, std::io::Read::chain(text.as_bytes(), Broken)).unwrap_err();
    assert_eq!(error.to_string(), "unplugged");
}
