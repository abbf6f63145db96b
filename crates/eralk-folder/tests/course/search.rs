//! A search of every state, for a robot that is held to a rule. It shares nothing with the solver.

use std::collections::{HashSet, VecDeque};

use eralk_core::{Command, Instance, ItemGoal, Machine, Pile, Position};

/// What the robot may not do.
#[derive(Clone, Copy, Debug)]
pub enum Rule<'a> {
    /// It has these commands and no others.
    Only(&'a [Command]),
    /// It lacks this command.
    Without(Command),
    /// At most this many cells hold an item that neither began with one nor should end with one.
    Stoppers(usize),
    /// It takes no item that is where it should be.
    NoBorrowing,
    /// It leaves no item lying under it that must go elsewhere.
    Greedy,
    /// It begins with these commands.
    After(&'a [Command]),
}

impl Rule<'_> {
    fn allows(self, command: Command, machine: &Machine, instance: &Instance) -> bool {
        let here = machine.robot().position;
        let has_spare = machine.grid().items(here) > wanted(instance, here);
        let is_stopper = |at| instance.maze().grid.items(at) + wanted(instance, at) == 0;
        match self {
            Self::Only(commands) => commands.contains(&command),
            Self::Without(lacking) => command != lacking,
            Self::Stoppers(most) if command == Command::Drop && is_stopper(here) => {
                machine.grid().piles().filter(|pile| is_stopper(pile.at)).count() < most
            }
            Self::NoBorrowing => command != Command::Collect || has_spare,
            Self::Greedy => command == Command::Collect || !has_spare,
            Self::Stoppers(_) | Self::After(_) => true,
        }
    }
}

fn wanted(instance: &Instance, at: Position) -> u32 {
    let ItemGoal::Exactly(piles) = &instance.goal().items else { return 0 };
    piles.iter().find(|pile| pile.at == at).map_or(0, |pile| pile.count)
}

/// The length of the shortest program that keeps the rule, if any does.
pub fn shortest(instance: &Instance, rule: Rule) -> Option<usize> {
    let opening = if let Rule::After(commands) = rule { commands } else { &[] };
    let mut first = Machine::new(instance.maze());
    first.run(opening);
    let mut queue = VecDeque::from([(first, opening.len())]);
    let mut seen = HashSet::new();
    while let Some((machine, length)) = queue.pop_front() {
        if instance.goal().faults(instance.maze(), &machine).count == 0 {
            return Some(length);
        }
        for command in Command::ALL.into_iter().filter(|&it| rule.allows(it, &machine, instance)) {
            let mut next = machine.clone();
            next.step(command);
            let piles: Vec<_> = next.grid().piles().map(|Pile { at, count }| (at, count)).collect();
            if seen.insert((next.robot(), piles)) {
                queue.push_back((next, length + 1));
            }
        }
    }
    None
}
