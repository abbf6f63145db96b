/// What a program at par earns.
pub const MOST_STARS: u8 = 3;

/// The stars for a program that solves its puzzle: three at par or below, two within a quarter
/// above it, and otherwise one.
pub fn stars(commands: u64, par: Option<usize>) -> u8 {
    match par.map(|par| par as u64) {
        Some(par) if commands <= par => MOST_STARS,
        Some(par) if commands <= par + par / 4 => 2,
        _ => 1,
    }
}
