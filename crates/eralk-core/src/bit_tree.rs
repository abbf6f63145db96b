/// A set of indices that finds the member before or after any index in logarithmic time.
#[derive(Clone, Debug)]
pub(crate) struct BitTree {
    words: Vec<u64>,
    /// Which words are not zero. A single word needs no summary.
    summary: Option<Box<BitTree>>,
}

impl BitTree {
    pub fn from_words(words: Vec<u64>) -> Self {
        let occupied = |group: &[u64]| {
            group.iter().rev().fold(0, |bits, &word| bits << 1 | u64::from(word != 0))
        };
        let summary = (words.len() > 1)
            .then(|| Box::new(Self::from_words(words.chunks(64).map(occupied).collect())));
        Self { words, summary }
    }

    #[inline]
    pub fn insert(&mut self, index: usize) {
        let word = &mut self.words[index / 64];
        let was_empty = *word == 0;
        *word |= 1 << (index % 64);
        if was_empty && let Some(summary) = &mut self.summary {
            summary.insert(index / 64);
        }
    }

    #[inline]
    pub fn remove(&mut self, index: usize) {
        let word = &mut self.words[index / 64];
        *word &= !(1 << (index % 64));
        if *word == 0
            && let Some(summary) = &mut self.summary
        {
            summary.remove(index / 64);
        }
    }

    /// The distance to the next member above `index`, or below it. There must be one.
    #[inline(always)]
    pub fn gap(&self, index: usize, upward: bool) -> usize {
        // Both ways are worked out, since the robot's heading is too hard to predict for a branch.
        let word = self.words[index / 64];
        let above = (word >> (index % 64) >> 1).trailing_zeros();
        let below = (word << (63 - index % 64) << 1).leading_zeros();
        match std::hint::select_unpredictable(upward, above, below) {
            64 => self.gap_to_other_word(index, upward),
            between => between as usize + 1,
        }
    }

    fn gap_to_other_word(&self, index: usize, upward: bool) -> usize {
        let words_away = self.summary().gap(index / 64, upward);
        if upward {
            let word = index / 64 + words_away;
            word * 64 + self.words[word].trailing_zeros() as usize - index
        } else {
            let word = index / 64 - words_away;
            index - (word * 64 + 63 - self.words[word].leading_zeros() as usize)
        }
    }

    fn summary(&self) -> &Self {
        self.summary.as_ref().expect("a wall lies in every direction")
    }
}
