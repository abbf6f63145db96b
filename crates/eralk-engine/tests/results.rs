//! `results.csv`, as spreadsheets save it again.

use eralk_engine::results::{COLUMNS, DanceResult, read, with_rows};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn dance(team: &str) -> DanceResult {
    DanceResult {
        timestamp: "2030-07-01 09:00:00".into(),
        team: team.into(),
        cleared: true,
        notes: 9,
        notes_hit: 8,
        commands: 7,
        randomised: 1,
        puzzle: "a".into(),
        song: "Jig".into(),
        difficulty: "Easy".into(),
    }
}

fn headings() -> String {
    COLUMNS.join(",") + "\r\n"
}

fn row(team: &str) -> String {
    format!("2030-07-01 09:00:00,{team},true,9,8,7,1,a,Jig,Easy\r\n")
}

#[track_caller]
fn assert_adds(file: &[u8], team: &str, added: &[u8]) {
    let after = with_rows(file, &[dance(team)]).unwrap();
    assert_eq!(after.escape_ascii().to_string(), [file, added].concat().escape_ascii().to_string());
    assert_eq!(read(&after).unwrap().last(), Some(&dance(team)));
}

#[test]
fn a_row_takes_the_files_separator_line_end_and_encoding() {
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.into(),
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for separator in [",", ";", "\t", "|"] {
        for line_end in ["\r\n", "\n", "\r"] {
            for above in ["", "sep=,\r\n", "Summer camp,,\r\n\r\n"] {
                for encode in encodings {
                    let saved = |text: &str| {
                        encode(&text.replace(',', separator).replace("\r\n", line_end))
                    };
                    let file = saved(&format!("\u{feff}{above}{}{}", headings(), row("Čeněk")));
                    assert_adds(&file, "Žofie", &saved(&row("Žofie")));
                }
            }
        }
    }
}

#[test]
fn a_row_follows_moved_added_and_quoted_columns() {
    let file = "\"Team name\";\"prize\";\"timestamp\";\"level_cleared\";\"total_num_of_steps\";\
        \"played_num_of_steps\";\"num_of_instructions\";\"num_of_randomized_instructions\";\
        \"difficulty\";\"song\";\"instance\";\n\"Ada\";\"a\ncake\";1.7.2030 9:00;TRUE;9;8;7;1;Easy;Jig;a;";
    let added = "\n\"a;b,'=c\";;2030-07-01 09:00:00;true;9;8;7;1;Easy;Jig;a;\n";
    assert_adds(file.as_bytes(), "a;b,=c", added.as_bytes());
    let ada = DanceResult { timestamp: "1.7.2030 9:00".into(), ..dance("Ada") };
    assert_eq!(read(file.as_bytes()).unwrap(), [ada]);
}

#[test]
fn a_sheet_with_no_headings_or_only_the_originals_takes_rows() {
    assert_adds(row("Ada").as_bytes(), "Bob", row("Bob").as_bytes());
    let original = COLUMNS[..7].join(",") + "\n";
    let after = with_rows(original.as_bytes(), &[dance("Bob")]).unwrap();
    assert_eq!(after, (original + "2030-07-01 09:00:00,Bob,true,9,8,7,1\n").as_bytes());
}

#[test]
fn a_code_page_takes_only_what_all_code_pages_share() {
    let file = [headings().as_bytes(), b"2030-07-01 09:00:00,Ren\xe9,true,9,8,7,1,a,Jig,Easy\r\n"]
        .concat();
    assert_eq!(with_rows(&file, &[dance("Bob")]).unwrap(), [&file, row("Bob").as_bytes()].concat());
    let message = "it was saved in a local code page, in which only plain English letters are \
                   certain; save it as CSV UTF-8";
    assert_eq!(with_rows(&file, &[dance("René")]).unwrap_err().to_string(), message);
    assert_eq!(read(&file).unwrap_err().to_string(), message);
}

#[test]
fn a_plain_file_is_marked_as_utf8_with_its_first_accent() {
    let after = with_rows(headings().as_bytes(), &[dance("René")]).unwrap();
    assert_eq!(after, format!("\u{feff}{}{}", headings(), row("René")).as_bytes());
}

#[test]
fn what_cannot_be_known_is_refused_with_its_cause() {
    let cases = [
        (
            "my shopping list".to_owned(),
            "it has no line of headings such as timestamp and team_name; rename it, and a new one is begun",
        ),
        (
            headings().replace("song", "tune"),
            "it has no column headed song; put that heading back, or rename the file",
        ),
        (headings().replace("song", "song,song"), "it has two columns headed song; rename one"),
        (headings() + &row("\"Ada"), "a quotation mark in it is never closed"),
    ];
    for (file, message) in cases {
        assert_eq!(with_rows(file.as_bytes(), &[dance("Bob")]).unwrap_err().to_string(), message);
        assert_eq!(read(file.as_bytes()).unwrap_err().to_string(), message);
    }
    let file = headings() + "\r\n" + &row("Ada").replace(",8,", ",most,");
    let message = "line 3 has `most` under played_num_of_steps, which takes a whole number";
    assert_eq!(read(file.as_bytes()).unwrap_err().to_string(), message);
}

#[test]
fn a_dance_is_not_taken_for_the_missing_headings() {
    let added = [DanceResult { song: "song".into(), ..dance("instance") }];
    let file = with_rows(row("Ada").as_bytes(), &added).unwrap();
    assert_eq!(read(&file).unwrap(), [dance("Ada"), added[0].clone()]);
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_name_is_read_back(
        team in "(song|instance|[a ž,;|\"=@-]){0,8}",
        song in "song|Jig",
        separator in "[,;\t]",
    ) {
        let dances = [DanceResult { song, ..dance(&team) }, dance("Bob")];
        let file = with_rows(headings().replace(',', &separator).as_bytes(), &dances).unwrap();
        prop_assert_eq!(read(&file).unwrap(), dances);
    }

    #[test]
    fn no_bytes_after_the_headings_cause_a_panic(rest: Vec<u8>) {
        let file = [headings().as_bytes(), &rest].concat();
        let _ = read(&file);
        if let Ok(after) = with_rows(&file, &[dance("Bob")]) {
            prop_assert!(after.starts_with(&file) && after.ends_with(row("Bob").as_bytes()));
        }
    }
}
