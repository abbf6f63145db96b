//! `contest.toml`, with a maze and a course beside it.

#![no_main]

const MAZE: &str = "spiral\n3 5\n# # # # #\n# S . E #\n# # # # #\n";
const COURSE: &str = "[[chapter]]\n[[chapter.puzzle]]\nname = 'a'\n";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let beside = [("a.in", MAZE), ("Inputs/a.in", MAZE), ("course.toml", COURSE)];
    let beside = beside.map(|(path, text)| (path.to_owned(), text.as_bytes().to_vec()));
    if let Err(error) = eralk_contest::check_settings(bytes, beside.into()) {
        assert!(error.in_file("contest.toml").to_string().contains("contest.toml"));
    }
});
