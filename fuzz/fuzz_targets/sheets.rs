//! The files that spreadsheets save: a class list, and `results.csv`.

#![no_main]

use eralk_engine::{class_list, results};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    assert!(class_list::names_in(bytes).into_iter().flatten().all(|name| !name.is_empty()));
    if let Ok(rows) = results::read(bytes)
        && let Ok(doubled) = results::with_rows(bytes, &rows)
    {
        assert_eq!(results::read(&doubled).unwrap().len(), 2 * rows.len());
    }
});
