//! Reading `course.toml`, and changing it under a teacher's comments.

use eralk_core::Command;
use eralk_engine::course::{Chapter, Course, Lesson, read, rewrite};
use eralk_engine::stars;
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const NOTEBOOK: &str = r#"# For 7B.

title   = 'Roboti'  # shown on top

# Week one.
[[chapter]]
title = "První kroky"

# Ada found this hard.
[[chapter.puzzle]]  # the corner
  name = "roh"
  text = """
Dojeď na **E**.
# Not a comment"""
  hints = [
    # Gentle.
    "Otoč se.",
    "Jeď.", # Too much?
  ]
  # teaches = "turn left"

[[chapter.puzzle]]
name = "zed"
commands = ["turn-left", "MOVE_TO_WALL"]

# Week two.
[[chapter]]
title = "Dál"

[[chapter.puzzle]]
name = "hreben"
class = "Comb" # or wave

# The end.
"#;

fn notebook() -> Course {
    read(NOTEBOOK.as_bytes()).unwrap()
}

fn lesson(name: &str) -> Lesson {
    Lesson { name: name.into(), ..Lesson::default() }
}

#[track_caller]
fn changed(text: &str, change: impl FnOnce(&mut Course)) -> String {
    let mut course = read(text.as_bytes()).unwrap();
    change(&mut course);
    let text = rewrite(text, &course).unwrap();
    assert_eq!(read(text.as_bytes()).unwrap(), course, "{text}");
    text
}

/// The notebook's lines from one text up to another.
fn part(from: &str, to: &str) -> &'static str {
    &NOTEBOOK[NOTEBOOK.find(from).unwrap()..NOTEBOOK.find(to).unwrap()]
}

#[test]
fn a_course_reads_the_same_however_it_was_saved() {
    let course = notebook();
    let [corner, wall, comb] = course.lessons().collect::<Vec<_>>()[..] else { panic!() };
    assert_eq!(corner.text, "Dojeď na **E**.\n# Not a comment");
    assert_eq!(wall.commands, Some(vec![Command::TurnLeft, Command::MoveToWall]));
    assert_eq!(comb.class.as_deref(), Some("comb"));
    assert!(comb.cases().len() > 2 && comb.cases().iter().all(|it| it.starts_with("comb_n")));
    assert!(corner.cases().is_empty() && !course.show_solutions);

    let windows = format!("\u{feff}{}", NOTEBOOK.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(windows.as_bytes()).unwrap(), course);
    assert_eq!(read(&utf16).unwrap(), course);
    assert_eq!(read(b"").unwrap(), Course::default());
}

#[test]
fn each_mistake_has_its_place_its_cause_and_a_way_out() {
    let said = |bytes: &[u8]| {
        let error = read(bytes).unwrap_err();
        let place = error.excerpt.map(|at| format!("{}:{}", at.line, at.column.unwrap()));
        let help = error.help.unwrap_or_default();
        format!("{} {} / {help}", place.unwrap_or_default(), error.cause)
    };
    let curly = "is a curly quote, as a word processor writes it / \
        put text between straight quotes, as in title = \"Robots\"";
    let at_top = [
        ("titel = 'a'", "1:1 a course has no `titel` / did you mean `title`?"),
        ("[[puzzle]]", "1:3 a course has no `puzzle` / a puzzle starts with [[chapter.puzzle]]"),
        (
            "[chapter]",
            "1:2 each chapter must start with [[chapter]] / write two brackets on each side",
        ),
        (
            "[[chapter.puzzle]]",
            "1:3 this puzzle is in no chapter / put a line [[chapter]] above it",
        ),
        (
            "title\u{a0}= 'a'",
            "1:6 this is a no-break space (U+00A0), which may stand only between quotes / \
             delete it, or type the line afresh",
        ),
        (
            "title = 'a'\r[[chapter]]\r",
            "1:12 this line ends in a carriage return alone, as on old Macs / \
             save the file with Windows or Unix line ends",
        ),
        ("title = 7", "1:9 `title` must be text in quotes / write title = \"…\""),
        ("title = „Žába“", &format!("1:9 „ {curly}")),
        ("title = \"Žába”\n", &format!("1:14 ” {curly}")),
        (
            "new = 1\nformat = 2",
            "2:10 this course has format 2, and this Eralk reads format 1 / \
             install a newer Eralk to open it",
        ),
        (
            "[[chapter]]\nshow_solutions = true",
            "2:1 a chapter has no `show_solutions` / move it to the top, above the first [[chapter]]",
        ),
    ];
    for (text, expected) in at_top {
        assert_eq!(said(text.as_bytes()), expected);
    }
    let in_a_puzzle = [
        (
            "",
            "2:1 this puzzle has no name / add name = \"corner\" for the maze in Inputs/corner.in",
        ),
        ("name = 'a'\nhint = []", "4:1 a puzzle has no `hint` / did you mean `hints`?"),
        (
            "name = 'a'\nhints = 'x'",
            "4:9 `hints` must be a list of texts in quotes / write hints = [\"…\", \"…\"]",
        ),
        (
            "name = 'a'\nteaches = 'colect'",
            "4:11 `colect` is not a command / did you mean `COLLECT`?",
        ),
        (
            "name = 'a'\ncode = 'nop()'",
            "4:8 only a solver task has `code` / add cases = [\"…\"] with the mazes that it must solve",
        ),
        (
            "name = 'a'\nclass = 'comb'\ncases = ['comb_n3']",
            "5:10 `comb_n3` is listed twice / remove one; to use a maze again, copy it under another name",
        ),
        (
            "name = 'é'\n[[chapter.puzzle]]\nname = 'e\u{301}'",
            "5:8 `é` is listed twice / remove one; to use a maze again, copy it under another name",
        ),
        (
            "name = '../a'",
            "3:8 `../a` cannot name an instance: it starts with a dot, which hides a file / \
             try a name like comb_1 or Week 2",
        ),
    ];
    for (text, expected) in in_a_puzzle {
        assert_eq!(said(format!("[[chapter]]\n[[chapter.puzzle]]\n{text}").as_bytes()), expected);
    }
    assert_eq!(
        said(b"\ntitle = '\x9e'"),
        "2:10 this is not UTF-8; save the file in that encoding / "
    );
    assert_eq!(
        said(b"PK\x03\x04\0"),
        " this is not plain text; save the file as text, in UTF-8 / "
    );
    assert_eq!(
        said(&vec![b'\n'; 3 << 20]),
        " a course may have up to 2 MiB / split it into several folders"
    );
    assert_eq!(read("title = \"“a”\u{fffd}\"".as_bytes()).unwrap().title, "“a”\u{fffd}");
}

#[test]
fn a_new_file_is_written_as_a_person_would() {
    let text = changed("", |course| {
        course.title = "Roboti".into();
        let puzzles = vec![Lesson { hints: vec!["Jeď.".into()], ..lesson("roh") }];
        course.chapters.push(Chapter { title: "A".into(), text: "".into(), puzzles });
    });
    let expected = "title = \"Roboti\"\n\n[[chapter]]\ntitle = \"A\"\n\n\
        [[chapter.puzzle]]\nname = \"roh\"\nhints = [\"Jeď.\"]\n";
    assert_eq!(text, expected);
    let titled = changed("# Mine.\n\n[[chapter]]\n", |course| course.title = "A".into());
    assert_eq!(titled, "# Mine.\ntitle = \"A\"\n\n[[chapter]]\n");
}

#[test]
fn a_change_touches_only_its_own_lines() {
    let change = |course: &mut Course| {
        course.title = "Robots".into();
        let corner = &mut course.chapters[0].puzzles[0];
        corner.title = "Roh".into();
        corner.hints = vec!["Jeď.".into(), "Nový.".into(), "Otoč se.".into()];
        course.chapters[1].puzzles[0].class = None;
    };
    let hints =
        "  hints = [\n  \"Jeď.\", # Too much?\n  \"Nový.\",\n  \"Otoč se.\", # Gentle.\n]\n";
    let expected = NOTEBOOK
        .replace("'Roboti'", "\"Robots\"")
        .replace("\"roh\"\n", "\"roh\"\n  title = \"Roh\"\n")
        .replace(part("  hints", "  # teaches"), hints)
        .replace("class = \"Comb\" ", "");
    assert_eq!(changed(NOTEBOOK, change), expected);
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(changed(&windows(NOTEBOOK), change), windows(&expected));
}

#[test]
fn comments_move_with_their_puzzle_and_their_chapter() {
    let text = changed(NOTEBOOK, |course| {
        let corner = course.chapters[0].puzzles.remove(0);
        course.chapters[1].puzzles.push(corner);
        course.chapters[0].title = "Zdi".into();
        course.chapters.swap(0, 1);
    });
    let wall = "\n[[chapter.puzzle]]\nname = \"zed\"";
    let expected = [
        part("# For", "\n# Week one"),
        part("\n# Week two", "\n# The end"),
        part("\n# Ada", wall),
        &part("\n# Week one", "\n# Ada").replace("První kroky", "Zdi"),
        part(wall, "\n# Week two"),
        "\n# The end.\n",
    ];
    assert_eq!(text, expected.concat());
}

#[test]
fn a_removed_entry_stays_as_a_comment_if_it_had_any() {
    let text = changed(NOTEBOOK, |course| {
        course.chapters[0].puzzles.pop();
        course.chapters[1].puzzles.clear();
    });
    let expected = [
        part("# For", "\n[[chapter.puzzle]]\nname = \"zed\""),
        part("\n# Week two", "\n[[chapter.puzzle]]\nname = \"hreben\""),
        "\n# The end.\n\n# Removed from the course, and kept for its comments:\n",
        "# [[chapter.puzzle]]\n# name = \"hreben\"\n# class = \"Comb\" # or wave\n",
    ];
    assert_eq!(text, expected.concat());
}

#[test]
fn inline_tables_get_headers_when_the_course_changes() {
    let inline =
        "[[chapter]]\npuzzle = [\n { name = 'a' }, # one\n # two\n { name = 'b' },\n]\ntitle = 'T'";
    assert_eq!(changed(inline, |_| {}), inline);
    assert_eq!(
        changed(inline, |course| course.chapters[0].puzzles.reverse()),
        "[[chapter]]\ntitle = 'T'\n\n# two\n[[chapter.puzzle]]\nname = \"b\"\n\n\
         # one\n[[chapter.puzzle]]\nname = \"a\"\n"
    );
}

#[test]
fn a_course_that_could_not_be_read_back_is_not_written() {
    let mut course = notebook();
    course.chapters[1].puzzles.push(lesson("roh"));
    let error = rewrite(NOTEBOOK, &course).unwrap_err();
    assert_eq!((error.cause.as_str(), error.excerpt), ("`roh` is listed twice", None));
}

#[test]
fn stars_follow_par() {
    assert_eq!([7, 8, 9, 10, 11].map(|commands| stars(commands, Some(8))), [3, 3, 2, 2, 1]);
    assert_eq!([3, 4].map(|commands| stars(commands, Some(3))), [3, 1]);
    assert_eq!(stars(1, None), 1);
}

fn any_text() -> impl Strategy<Value = String> {
    r#"[až迷“#"'\\\n\t\x00\[\]=, ]{0,6}"#
}

fn any_lesson() -> impl Strategy<Value = Lesson> {
    let command = || select(Command::ALL.to_vec());
    let words = (any_text(), any_text(), vec(any_text(), 0..4));
    let buttons = (option::of(vec(command(), 0..9)), option::of(command()));
    (words, buttons, 0..3).prop_map(|((title, text, hints), (commands, teaches), kind)| Lesson {
        name: String::new(),
        title,
        text,
        hints,
        commands,
        teaches,
        class: (kind == 1).then(|| "wave".into()),
        cases: if kind == 2 { vec!["x".into(), "y z".into()] } else { Vec::new() },
        code: if kind == 0 { "" } else { "while True:\n    print('\\n', \"\"\"a\"\"\")\n" }.into(),
    })
}

/// Its puzzles' names come from a small set, so that two courses share many.
fn any_course() -> impl Strategy<Value = Course> {
    let chapter = (any_text(), any_text(), vec(any_lesson(), 0..4))
        .prop_map(|(title, text, puzzles)| Chapter { title, text, puzzles });
    let names = Just((0..9).map(|number| format!("p{number}")).collect::<Vec<_>>()).prop_shuffle();
    (any_text(), any::<bool>(), vec(chapter, 0..4), names).prop_map(
        |(title, show_solutions, mut chapters, names)| {
            for (lesson, name) in chapters.iter_mut().flat_map(|it| &mut it.puzzles).zip(names) {
                lesson.name = name;
            }
            Course { title, show_solutions, chapters }
        },
    )
}

/// The course's file with a comment above each puzzle, and others wherever TOML allows them.
fn annotated(course: &Course, places: &[(Index, &str)]) -> (String, Vec<String>) {
    let mut text = rewrite("", course).unwrap();
    let mut notes = Vec::new();
    for lesson in course.lessons() {
        let start = format!("[[chapter.puzzle]]\nname = \"{}\"", lesson.name);
        notes.push(format!("# about {};", lesson.name));
        text = text.replace(&start, &format!("{}\n{start}", notes.last().unwrap()));
    }
    text.push('\n');
    for (number, (place, before)) in places.iter().enumerate() {
        let ends: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
        let note = format!("# note {number};");
        let mut noted = text.clone();
        noted.insert_str(*place.get(&ends), &format!("{before}{note}"));
        let parts_a_note = before.contains("\n\n") && text[..*place.get(&ends)].ends_with(';');
        if !parts_a_note && read(noted.as_bytes()).is_ok_and(|same| same == *course) {
            text = noted;
            notes.push(note);
        }
    }
    (text, notes)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_changes_read_back_and_lose_no_comment(
        first in any_course(),
        later in vec(any_course(), 1..3),
        places in vec((any::<Index>(), select(vec![" ", "\n", "\n\n"])), 0..12),
        line_end in select(vec!["\n", "\r\n"]),
    ) {
        let (text, notes) = annotated(&first, &places);
        let mut text = text.replace('\n', line_end);
        prop_assert_eq!(&rewrite(&text, &first).unwrap(), &text);
        let mut stayed: Vec<&String> = first.lessons().map(|it| &it.name).collect();
        for course in &later {
            let has_lines = text.contains('\n');
            text = rewrite(&text, course).unwrap();
            prop_assert_eq!(&read(text.as_bytes()).unwrap(), course);
            let is_uniform = !text.replace(line_end, "").contains(['\r', '\n']);
            prop_assert!(is_uniform || !has_lines, "{text:?}");
            for note in &notes {
                prop_assert_eq!(text.matches(note).count(), 1, "{} in {}", note, text);
            }
            stayed.retain(|&name| course.lessons().any(|it| it.name == *name));
            for name in &stayed {
                let after = text.split_once(&format!("# about {name};")).unwrap().1;
                let next = after.lines().find(|line| line.starts_with("name = ")).unwrap();
                prop_assert!(next.contains(*name), "{name} in {text}");
            }
        }
    }
}
