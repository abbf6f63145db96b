use rustc_hash::FxHashMap;

use super::state::Leg;

/// A way to extend one state of the beam. Lower scores sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    pub score: i64,
    /// The same for candidates that lead to the same state. Being random, it also breaks ties fairly.
    pub key: u64,
    pub parent: u32,
    pub leg: Leg,
    pub distance: u32,
    /// The part of the score that its children inherit.
    pub credit: i64,
}

/// The best `width` different candidates offered so far.
pub struct Shortlist {
    width: usize,
    candidates: Vec<Candidate>,
    index_of: FxHashMap<u64, u32>,
    /// A candidate with a higher score cannot make the list.
    pub cutoff: i64,
}

impl Shortlist {
    pub fn new(width: usize) -> Self {
        Self { width, candidates: Vec::new(), index_of: FxHashMap::default(), cutoff: i64::MAX }
    }

    pub fn offer(&mut self, candidate: Candidate) {
        let next = self.candidates.len() as u32;
        let index = *self.index_of.entry(candidate.key).or_insert(next);
        match self.candidates.get_mut(index as usize) {
            Some(known) => *known = candidate.min(*known),
            None => self.candidates.push(candidate),
        }
        let is_first_fill = self.cutoff == i64::MAX && self.candidates.len() == self.width;
        if is_first_fill || self.candidates.len() > self.width + self.width / 2 {
            self.trim();
            self.cutoff = self.candidates[self.width - 1].score;
            self.index_of
                .extend(self.candidates.iter().zip(0..).map(|(kept, index)| (kept.key, index)));
        }
    }

    /// Moves the list into `best`, best first, and starts afresh.
    pub fn take(&mut self, best: &mut Vec<Candidate>) {
        self.trim();
        self.cutoff = i64::MAX;
        best.clear();
        best.append(&mut self.candidates);
    }

    fn trim(&mut self) {
        self.candidates.sort_unstable();
        self.candidates.truncate(self.width);
        self.index_of.clear();
    }
}
