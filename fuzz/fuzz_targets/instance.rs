//! A maze's file.

#![no_main]

use eralk_core::{Instance, judge};

mod padding;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Instance::read(padding::near_buffer_end(bytes).as_slice()) {
        Ok(instance) => {
            let again: Instance = instance.to_text().parse().unwrap();
            assert!(again.maze() == instance.maze());
            judge(&instance, instance.class().example_solution.as_bytes()).unwrap().reasons();
        }
        Err(error) => assert!(error.diagnostic().in_file("a.in").to_string().contains("a.in")),
    }
});
