//! The library, tested through its public interface.

mod generate;
mod instance_format;
mod judges;
mod machine;
mod model;
mod place;
mod program_format;

/// Seeded, so that a failure repeats, and with no files left behind.
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
