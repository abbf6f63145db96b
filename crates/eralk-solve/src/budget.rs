use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// How much work is done between two looks at the clock, which is slow: a quarter of a millisecond.
const BETWEEN_LOOKS: u64 = 100_000;

/// An allowance of work. One unit is about one step along an edge of the stop graph. [`work`]
/// has what the other steps take.
///
/// [`work`]: crate::work
pub struct Budget<'a> {
    limit: u64,
    spent: u64,
    next_look: u64,
    until: Option<Instant>,
    /// The search stops once any of these is set.
    flags: Vec<&'a AtomicBool>,
}

impl<'a> Budget<'a> {
    pub fn new(limit: u64, until: Option<Instant>, flags: Vec<&'a AtomicBool>) -> Self {
        Self { limit, spent: 0, next_look: 0, until, flags }
    }

    #[inline]
    pub fn spend(&mut self, work: u64) {
        self.spent += work;
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spent)
    }

    #[inline]
    pub fn is_over(&mut self) -> bool {
        if self.spent >= self.next_look {
            self.next_look = self.spent + BETWEEN_LOOKS;
            let is_late = self.until.is_some_and(|until| Instant::now() >= until);
            if is_late || self.flags.iter().any(|flag| flag.load(Ordering::Relaxed)) {
                self.limit = 0;
            }
        }
        self.spent >= self.limit
    }
}
