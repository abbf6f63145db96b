//! `course.toml`.

#![no_main]

use eralk_engine::course::{CourseFile, read, rewrite};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match CourseFile::read(bytes) {
        Ok(file) => {
            let mut reversed = file.course.clone();
            reversed.chapters.reverse();
            reversed.chapters.iter_mut().for_each(|chapter| chapter.puzzles.reverse());
            let text = rewrite(file.text(), &reversed).unwrap();
            assert_eq!(read(text.as_bytes()).unwrap(), reversed);
        }
        Err(error) => assert!(error.in_file("course.toml").to_string().contains("course.toml")),
    }
});
