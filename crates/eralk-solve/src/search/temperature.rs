//! How much worse a change may make things, in both kinds of simulated annealing.

use eralk_core::Random;

/// The loss that is accepted half the time, in 64ths of a command. It falls from under two commands,
/// about one detour, to where hardly any loss is accepted.
const HOTTEST: u64 = 112;
const COLDEST: u64 = 12;

/// How many commands a change may add, with `left` of the `whole` annealing to go.
pub fn tolerance(left: u64, whole: u64, random: &mut Random) -> u32 {
    let temperature = (COLDEST + (HOTTEST - COLDEST) * left / whole) as u32;
    temperature * random.below(u32::MAX).trailing_zeros() / 64
}
