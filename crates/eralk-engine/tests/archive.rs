//! Work as a zip: our own, one that another tool made, and one that has come to harm.

use std::io::{Cursor, Write};

use eralk_engine::archive::{LocalTime, Work, WorkPuzzle, pack, unpack};
use eralk_engine::fingerprint;
use eralk_engine::history::{Origin, Version};
use proptest::collection::{btree_map, btree_set, vec};
use proptest::option;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

const NOON: LocalTime = LocalTime { year: 2030, month: 7, day: 1, hour: 12, minute: 0, second: 0 };

// Where these lie in a file's header in the central directory.
const FLAGS: usize = 8;
const METHOD: usize = 10;
const CHECKSUM: usize = 16;
const SIZE: usize = 24;
const NAME: usize = 46;

fn kept(text: Vec<u8>) -> (Version, Vec<u8>) {
    let version = Version {
        id: fingerprint(&text),
        at: 1_900_000_000_000 + text.len() as i64,
        bytes: text.len() as u64,
        commands: 3,
        origin: Origin::Edit,
        writer: "tab".into(),
        serial: 7,
        solves: text.first().map(|byte| fingerprint(&[*byte])),
    };
    (version, text)
}

fn any_work() -> impl Strategy<Value = Work> {
    let bytes = || vec(any::<u8>(), 0..200);
    let name = r"[a-z0-9žя迷 ~#][a-z0-9žя迷 .?~#]{0,6}(\.in|\.out|\.txt|\.bak)?|inputs|index\.json";
    let files = (option::of(bytes()), option::of(bytes()), btree_set(bytes(), 0..4));
    (btree_map(name, files, 0..6), option::of(bytes()), option::of(bytes())).prop_map(
        |(puzzles, course, results)| {
            let puzzles = puzzles.into_iter().map(|(name, (maze, program, texts))| WorkPuzzle {
                name,
                maze,
                program,
                history: texts.into_iter().map(kept).collect(),
            });
            let has_files = |it: &WorkPuzzle| {
                it.maze.is_some() || it.program.is_some() || !it.history.is_empty()
            };
            Work {
                puzzles: puzzles.filter(has_files).collect(),
                course,
                results,
                skipped: Vec::new(),
            }
        },
    )
}

fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, content) in files {
        zip.start_file(*path, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn overwrite(zip: &mut [u8], path: &str, field: usize, value: &[u8]) {
    let name = zip.windows(path.len()).rposition(|bytes| bytes == path.as_bytes()).unwrap();
    zip[name - NAME + field..][..value.len()].copy_from_slice(value);
}

fn skipped(work: &Work) -> Vec<String> {
    work.skipped.iter().map(|it| format!("{}: {}", it.path, it.cause)).collect()
}

fn program(name: &str, text: &str) -> WorkPuzzle {
    WorkPuzzle { name: name.into(), program: Some(text.into()), ..WorkPuzzle::default() }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn what_is_packed_is_unpacked(work in any_work()) {
        prop_assert_eq!(unpack(&pack(&work, NOON).unwrap()).unwrap(), work);
    }

    #[test]
    fn damage_never_gives_other_content(work in any_work(), harm in vec(any::<(prop::sample::Index, u8)>(), 1..6)) {
        let files = |work: &Work| -> Vec<Vec<u8>> {
            let of = |it: &WorkPuzzle| {
                let texts = it.history.iter().map(|(_, text)| text);
                texts.chain(&it.maze).chain(&it.program).cloned().collect::<Vec<_>>()
            };
            work.puzzles.iter().flat_map(of).chain(work.results.clone()).collect()
        };
        let mut zip = pack(&work, NOON).unwrap();
        for (place, byte) in harm {
            *place.get_mut(&mut zip) = byte;
        }
        let packed = files(&work);
        prop_assert!(files(&unpack(&zip).unwrap_or_default()).iter().all(|it| packed.contains(it)));
    }
}

#[test]
fn the_zip_is_a_play_folder() {
    let history = vec![kept("NOP".into())];
    let text = format!(".eralk/history/a/{}.out", history[0].0.id);
    let puzzle = WorkPuzzle { maze: Some("comb".into()), history, ..program("a", "NOP") };
    let work = Work { puzzles: vec![puzzle], results: Some(Vec::new()), ..Work::default() };
    let zip = ZipArchive::new(Cursor::new(pack(&work, NOON).unwrap())).unwrap();
    let paths: Vec<_> = zip.file_names().map(Result::unwrap).collect();
    let index = ".eralk/history/a/index.json";
    assert_eq!(
        paths,
        ["Inputs/", "Outputs/", "Inputs/a.in", "Outputs/a.out", &text, index, "results.csv"]
    );
    assert_eq!(
        zip.by_index_data(2).unwrap().last_modified().unwrap().to_string(),
        "2030-07-01 12:00:00"
    );
    assert_eq!(unpack(&pack(&work, LocalTime::default()).unwrap()).unwrap(), work);
}

#[test]
fn names_that_would_not_come_back_are_refused() {
    let refusal = |names: &[&str]| {
        let puzzles = names.iter().map(|name| program(name, "")).collect();
        pack(&Work { puzzles, ..Work::default() }, NOON).unwrap_err().cause
    };
    assert_eq!(refusal(&["e\u{301}", "é"]), "two puzzles are named `é`");
    assert_eq!(
        refusal(&["../a"]),
        "`../a` cannot name an instance: it starts with a dot, which hides a file"
    );
}

#[test]
fn a_folder_zipped_again_by_windows_or_macos_opens() {
    let expected = Work {
        puzzles: vec![WorkPuzzle { maze: Some("maze".into()), ..program("kůň", "NOP") }],
        results: Some("rows".into()),
        ..Work::default()
    };
    let windows = zip_of(&[
        ("My work\\robots\\inputs\\", ""),
        ("My work\\robots\\inputs\\kůň.IN", "maze"),
        ("My work\\robots\\Outputs\\Kůň.out.txt", "NOP"),
        ("My work\\robots\\Results.csv", "rows"),
        ("My work\\desktop.ini", ""),
    ]);
    assert_eq!(unpack(&windows).unwrap(), expected);

    let maze = "./work/Inputs/ku\u{30a}n\u{30c}.in";
    let mut macos = zip_of(&[
        ("__MACOSX/Inputs/._a.in", "attributes"),
        ("./work/.DS_Store", ""),
        (maze, "maze"),
        ("./work/Outputs/kůň.out", "NOP"),
        ("./work/results.csv", "rows"),
    ]);
    overwrite(&mut macos, maze, FLAGS, &[0, 0]);
    assert_eq!(unpack(&macos).unwrap(), expected);
}

#[test]
fn what_cannot_be_had_is_named_and_the_rest_opens() {
    let endless = "NOP ".repeat(100_000);
    let mut zip = zip_of(&[
        ("Inputs/week1/a.in", ""),
        ("Outputs/../../evil.out", ""),
        ("Outputs/damaged.out", "NOP"),
        ("Outputs/good.out", "DROP"),
        ("Outputs\\good.out", "NOP"),
        ("Outputs/huge.out", "NOP"),
        ("Outputs/liar.out", &endless),
        ("Outputs/locked.out", "NOP"),
        ("Outputs/lzma.out", "NOP"),
        ("solvers/eralk.py", "the module"),
        ("solvers/mine.py", "pass"),
        ("solvers/solver.rs", ""),
    ]);
    overwrite(&mut zip, "Outputs/damaged.out", CHECKSUM, &[0; 4]);
    overwrite(&mut zip, "Outputs/huge.out", SIZE, &(200_u32 << 20).to_le_bytes());
    overwrite(&mut zip, "Outputs/liar.out", SIZE, &4_u32.to_le_bytes());
    overwrite(&mut zip, "Outputs/locked.out", FLAGS, &[1]);
    overwrite(&mut zip, "Outputs/lzma.out", METHOD, &[14]);
    let work = unpack(&zip).unwrap();
    assert_eq!(work.puzzles, [program("good", "DROP"), program("solvers/mine.py", "pass")]);
    let expected = [
        "Inputs/week1/a.in: it is in a subfolder; move it up into Inputs",
        "Outputs/../../evil.out: its path leads out of the folder",
        "Outputs/damaged.out: it is damaged; download or copy the zip again",
        "Outputs/good.out: the zip has another file of the same name",
        "Outputs/huge.out: it is larger than 128 MiB, the limit for a file in a zip",
        "Outputs/liar.out: it is damaged; download or copy the zip again",
        "Outputs/locked.out: it is locked with a password; zip the folder again without one",
        "Outputs/lzma.out: it is compressed in an unusual way; zip the folder again with the usual settings",
        "solvers/: it is neither a puzzle, a program, a history, the course nor the results",
    ];
    assert_eq!(skipped(&work), expected);
}

#[test]
fn large_files_do_not_use_up_the_room_of_small_ones() {
    let large = ["Inputs/a.in", "Inputs/b.in", "Inputs/c.in"];
    let mut zip =
        zip_of(&[(large[0], ""), (large[1], ""), (large[2], ""), ("Outputs/z.out", "NOP")]);
    for path in large {
        overwrite(&mut zip, path, SIZE, &(100_u32 << 20).to_le_bytes());
    }
    let work = unpack(&zip).unwrap();
    assert_eq!(work.puzzles, [program("z", "NOP")]);
    assert_eq!(
        skipped(&work)[2],
        "Inputs/c.in: with it the zip would unpack to more than 256 MiB, the limit"
    );
}

#[test]
fn a_history_gives_what_it_still_has() {
    let [changed, lost] = ["NOP\n", "DROP\n"].map(|text| kept(text.into()).0);
    let index = serde_json::json!({"format": 1, "versions": [changed, lost]}).to_string();
    let work = unpack(&zip_of(&[
        ("Outputs/a.out", "NOP"),
        (".eralk/history/a/index.json", &index),
        (&format!(".eralk/history/a/{}.out", changed.id), "NOP\r\n"),
        (".eralk/history/b/index.json", r#"{"format": 2, "versions": []}"#),
        (".eralk/history/b/1.out", "NOP"),
    ]))
    .unwrap();
    let true_version = Version { id: fingerprint(b"NOP\r\n"), bytes: 5, ..changed };
    assert_eq!(work.puzzles[0].history, [(true_version, "NOP\r\n".into())]);
    let expected = [
        &format!(
            ".eralk/history/a/{}.out: the history lists it, but the zip does not have it",
            lost.id
        ),
        ".eralk/history/b/1.out: no history that could be read lists it",
        ".eralk/history/b/index.json: it is not a history that this version of Eralk can read",
    ];
    assert_eq!(skipped(&work), expected);
}

#[test]
fn a_file_that_is_no_work_is_refused_plainly() {
    let refusal = |bytes: &[u8]| unpack(bytes).unwrap_err().to_string();
    let no_zip = "error: this file is not a zip\nhelp: choose a file whose name ends in .zip";
    assert_eq!([refusal(b""), refusal(b"TURN_LEFT")], [no_zip; 2]);
    let two = zip_of(&[("ann/Outputs/a.out", ""), ("bob/Outputs/a.out", "")]);
    assert_eq!(
        refusal(&two),
        "error: this zip holds more than one play folder, such as ann/ and bob/\nhelp: zip just one of them"
    );
    assert_eq!(
        refusal(&two[..two.len() / 2]),
        "error: this zip is damaged, or is only the beginning of one\nhelp: download or copy it again"
    );
    assert_eq!(
        refusal(&zip_of(&[("word/document.xml", "")])),
        "error: this zip holds no play folder\nhelp: zip the folder that has Inputs and Outputs in it"
    );
}

#[test]
fn the_program_to_replay_is_the_one_that_was_marked() {
    use eralk_engine::marks::{Case, Marker, Task};

    let instance = "spiral\n3 5\n# # # # #\n# S . E #\n# # # # #\n".parse().unwrap();
    let marker = Marker::new(Task::all(None, vec![Case { name: "a".into(), instance, par: None }]));
    let replayed = |present| {
        let files = [("Outputs/a.out", present), (".eralk/history/a/1.out", "turnright movetoend")];
        marker.marked_program(&marker.unpack(&zip_of(&files)).unwrap(), "a").unwrap()
    };
    assert_eq!(replayed("turnright"), "turnright movetoend");
    assert_eq!(replayed("TURN_RIGHT MOVE_TO_WALL"), "TURN_RIGHT MOVE_TO_WALL");
}
