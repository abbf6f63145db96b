//! Which old chapter or puzzle each new one is. A course has no ids, so this goes by likeness.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::course::{Course, MOST_CHAPTERS};
use crate::names::composed;

/// For each new lesson, the index of the old one of its name or, if it was renamed, of its title.
pub fn lessons(old: &Course, new: &Course) -> Vec<Option<usize>> {
    let mut by_name: HashMap<&str, _> =
        old.lessons().enumerate().map(|(index, it)| (it.name.as_str(), (index, it))).collect();
    let named: Vec<_> = new.lessons().map(|it| by_name.remove(&*composed(&it.name))).collect();
    let mut left: Vec<_> = by_name.into_values().filter(|(_, it)| !it.title.is_empty()).collect();
    left.sort_by_key(|&(index, _)| index);
    let mut by_title: HashMap<_, _> = left.iter().map(|&(index, it)| (&it.title, index)).collect();
    let sources = new.lessons().zip(named).map(|(lesson, named)| match named {
        Some((index, _)) => Some(index),
        None => by_title.remove(&lesson.title),
    });
    sources.collect()
}

/// The signs that two chapters are one, from the strongest to the weakest.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    same_title: bool,
    shared_puzzles: usize,
    same_text: bool,
    same_place: bool,
}

/// For each new chapter, the index of the old one that it is most like.
pub fn chapters(old: &Course, new: &Course) -> Vec<Option<usize>> {
    let homes: HashMap<&str, usize> = (old.chapters.iter().enumerate())
        .flat_map(|(index, chapter)| chapter.puzzles.iter().map(move |it| (&*it.name, index)))
        .collect();
    let mut pairs = Vec::new();
    for (to, chapter) in new.chapters.iter().enumerate().take(MOST_CHAPTERS) {
        let mut shared = vec![0; old.chapters.len()];
        for home in chapter.puzzles.iter().filter_map(|it| homes.get(&*composed(&it.name))) {
            shared[*home] += 1;
        }
        for (from, earlier) in old.chapters.iter().enumerate() {
            let likeness = Likeness {
                same_title: !chapter.title.is_empty() && chapter.title == earlier.title,
                shared_puzzles: shared[from],
                same_text: !chapter.text.is_empty() && chapter.text == earlier.text,
                same_place: from == to && old.chapters.len() == new.chapters.len(),
            };
            if likeness != Likeness::default() {
                pairs.push((Reverse(likeness), from, to));
            }
        }
    }
    pairs.sort();
    let mut sources = vec![None; new.chapters.len()];
    let mut is_taken = vec![false; old.chapters.len()];
    for (_, from, to) in pairs {
        if sources[to].is_none() && !is_taken[from] {
            sources[to] = Some(from);
            is_taken[from] = true;
        }
    }
    sources
}
