/// Runs every `console` block, in the folder `PAGE.in` if there is one.
/// `TRYCMD=overwrite cargo test --test cli docs` rewrites their output.
#[test]
fn the_transcripts_are_true() {
    let cases = trycmd::TestCases::new();
    cases.case("docs/*.md");
    if cfg!(not(feature = "solver")) {
        cases.skip("docs/solver.md");
    }
}

#[test]
fn every_class_is_explained() {
    let page = std::fs::read_to_string("docs/classes.md").unwrap();
    for class in eralk_core::class::ALL {
        assert!(page.contains(&format!("$ eralk explain {}\n", class.name)), "{class:?}");
    }
}
