/// Runs every `console` block. `TRYCMD=overwrite cargo test --test cli docs` rewrites their output.
#[test]
fn the_transcripts_are_true() {
    let cases = trycmd::TestCases::new();
    cases.case("docs/*.md").case("README.md");
    if cfg!(not(feature = "solver")) {
        cases.skip("docs/solver.md").skip("README.md");
    }
}
