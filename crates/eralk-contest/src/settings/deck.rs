//! The mazes that a generated problem can deal.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use eralk_core::{Class, Instance, ItemGoal, Random, Recipe};

/// Looking into a deck stops after this many cells, which is about a tenth of a second.
const MOST_CELLS: u64 = 4_000_000;
const MOST_SAMPLES: u64 = 20_000;
/// So many mazes without a repeat show that there are thousands.
const PLENTY: usize = 300;
/// A count is trusted when under one draw in this many gave a maze that no other draw gave.
const DRAWS_PER_RARITY: usize = 10;

pub struct Deck {
    class: &'static Class,
    parameters: Vec<(String, RangeInclusive<u32>)>,
    /// Only a maze with so many items out of place is dealt, which makes all about equally long.
    items_to_move: Option<RangeInclusive<u32>>,
    size: OnceLock<Option<usize>>,
}

impl Deck {
    /// Every mix of the parameters must be valid.
    pub fn new(
        class: &'static Class,
        parameters: Vec<(String, RangeInclusive<u32>)>,
        items_to_move: Option<RangeInclusive<u32>>,
    ) -> Self {
        Self { class, parameters, items_to_move, size: OnceLock::new() }
    }

    /// `None` if this seed's maze is not one of the deck's.
    pub fn draw(&self, seed: u64) -> Option<Instance> {
        Some(self.generate(seed)).filter(|instance| self.admits(instance))
    }

    /// If too few mazes have the wanted items to move, the numbers that they do have.
    pub fn check(&self) -> Result<(), RangeInclusive<u32>> {
        const TRIES: usize = 200;
        let mut seen = Vec::new();
        for instance in self.samples().take(TRIES).take_while(|_| self.items_to_move.is_some()) {
            if self.admits(&instance) {
                return Ok(());
            }
            seen.push(items_to_move(&instance));
        }
        let range = seen.iter().min().zip(seen.iter().max());
        range.map_or(Ok(()), |(&least, &most)| Err(least..=most))
    }

    /// About how many different mazes it has, unless that is more than any contest needs.
    pub fn size(&self) -> Option<usize> {
        *self.size.get_or_init(|| self.count())
    }

    fn count(&self) -> Option<usize> {
        if !self.class.generator.is_random && self.items_to_move.is_none() {
            return Some(self.parameters.iter().map(|(_, range)| range.clone().count()).product());
        }
        let mut times_drawn: HashMap<String, usize> = HashMap::new();
        let mut draws = 0;
        for instance in self.samples().filter(|instance| self.admits(instance)) {
            *times_drawn.entry(eralk_engine::maze_fingerprint(&instance)).or_default() += 1;
            draws += 1;
            if draws == PLENTY && times_drawn.len() == PLENTY {
                return None;
            }
        }
        let rarities = times_drawn.values().filter(|&&times| times == 1).count();
        (rarities * DRAWS_PER_RARITY < draws).then_some(times_drawn.len())
    }

    fn samples(&self) -> impl Iterator<Item = Instance> {
        let mut cells = 0;
        (0..MOST_SAMPLES).map_while(move |seed| {
            let instance = (cells < MOST_CELLS).then(|| self.generate(seed))?;
            let grid = &instance.maze().grid;
            cells += u64::from(grid.height()) * u64::from(grid.width());
            Some(instance)
        })
    }

    fn admits(&self, instance: &Instance) -> bool {
        self.items_to_move.as_ref().is_none_or(|wanted| wanted.contains(&items_to_move(instance)))
    }

    fn generate(&self, seed: u64) -> Instance {
        let mut random = Random::new(!seed);
        let pick = |(key, range): &(String, RangeInclusive<u32>)| {
            (key.clone(), range.start() + random.below(range.end() - range.start() + 1))
        };
        let recipe = Recipe::new(self.class, self.parameters.iter().map(pick));
        recipe.expect("the settings were checked").generate(seed)
    }
}

/// How many items are missing from the cells that the goal wants them on.
fn items_to_move(instance: &Instance) -> u32 {
    let ItemGoal::Exactly(piles) = &instance.goal().items else { return 0 };
    piles.iter().map(|pile| pile.count.saturating_sub(instance.maze().grid.items(pile.at))).sum()
}
