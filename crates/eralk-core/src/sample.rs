use serde::Serialize;

/// The first few of something that may come by the million, and how many there were in all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Sample<T> {
    /// The earliest, at most [`Sample::SHOWN`].
    pub first: Vec<T>,
    /// The total, shown or not.
    pub count: u64,
}

impl<T> Sample<T> {
    /// How many are kept.
    pub const SHOWN: usize = 10;

    /// Counts one more, and builds it only if it will be kept.
    #[inline]
    pub fn add(&mut self, build: impl FnOnce() -> T) {
        self.count += 1;
        if !self.is_full() {
            self.first.push(build());
        }
    }

    /// How many were counted but not kept.
    pub fn left_out(&self) -> u64 {
        self.count - self.first.len() as u64
    }

    pub(crate) fn is_full(&self) -> bool {
        self.first.len() >= Self::SHOWN
    }
}

impl<T> Default for Sample<T> {
    fn default() -> Self {
        Self { first: Vec::new(), count: 0 }
    }
}
