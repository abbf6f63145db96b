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

    /// The distance to the next member above `index`. There must be one.
    #[inline(always)]
    pub fn gap_above(&self, index: usize) -> usize {
        match self.words[index / 64] >> (index % 64) >> 1 {
            0 => self.first_above_word(index / 64) - index,
            above => above.trailing_zeros() as usize + 1,
        }
    }

    /// The distance to the next member below `index`. There must be one.
    #[inline(always)]
    pub fn gap_below(&self, index: usize) -> usize {
        match self.words[index / 64] << (63 - index % 64) << 1 {
            0 => index - self.last_below_word(index / 64),
            below => below.leading_zeros() as usize + 1,
        }
    }

    fn first_above_word(&self, word: usize) -> usize {
        let word = word + self.summary().gap_above(word);
        word * 64 + self.words[word].trailing_zeros() as usize
    }

    fn last_below_word(&self, word: usize) -> usize {
        let word = word - self.summary().gap_below(word);
        word * 64 + 63 - self.words[word].leading_zeros() as usize
    }

    fn summary(&self) -> &Self {
        self.summary.as_ref().expect("a wall lies in every direction")
    }
}

/// The indices of the set bits of a word, lowest first.
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

/// One bit for each of up to 64 bytes, set where `test` sets the byte's lane.
#[inline(always)]
pub(crate) fn mask_of(bytes: &[u8], test: impl Fn(wide::u8x16) -> wide::u8x16) -> u64 {
    let whole = |block: &[u8; 64]| {
        let lanes = block.as_chunks::<16>().0.iter().rev();
        lanes.fold(0, |bits, &lane| bits << 16 | u64::from(test(lane.into()).to_bitmask()))
    };
    match bytes.first_chunk() {
        Some(block) => whole(block),
        None => {
            let mut block = [0; 64];
            block[..bytes.len()].copy_from_slice(bytes);
            whole(&block) & ((1 << bytes.len()) - 1)
        }
    }
}
