use crate::{Fault, Grid, Machine, Maze, PathGoal, Pile, Position, Robot, Sample};

/// What a program must achieve, as data that the judge, the solver and the playground all read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal {
    /// The cell on which the robot must finish, facing any way.
    pub finish: Position,
    /// Where the items must be by then.
    pub items: ItemGoal,
}

/// Where the items must end up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ItemGoal {
    /// Items do not matter, on the floor or in the inventory.
    Anywhere,
    /// These piles and no others, in reading order. They account for every item of the maze.
    Exactly(Vec<Pile>),
    /// The edges of a shortest path, moved from the adjacency matrix to the finish.
    ShortestPath(PathGoal),
}

impl ItemGoal {
    /// Every item of the maze on `E`.
    pub fn all_on_end(maze: &Maze) -> Self {
        let pile = Pile { at: maze.end, count: maze.grid.total_items() as u32 };
        Self::Exactly(if pile.count == 0 { Vec::new() } else { vec![pile] })
    }
}

impl Goal {
    /// How the machine's state misses the goal. No faults means success.
    /// `maze` is the instance's, as it was before the robot moved.
    pub fn faults(&self, maze: &Maze, machine: &Machine) -> Sample<Fault> {
        let mut faults = Sample::default();
        let ItemGoal::Exactly(wanted) = &self.items else {
            self.for_each_fault(maze, machine, &mut |fault| faults.add(|| fault));
            return faults;
        };
        // Millions of piles may be wrong, so they are counted in bulk and only the first are listed.
        self.robot_faults(machine).for_each(|fault| faults.add(|| fault));
        let count = count_wrong_piles(machine.grid(), wanted);
        let room = Sample::<Fault>::SHOWN - faults.first.len();
        faults.first.extend(wrong_piles(machine.grid(), wanted).take(room.min(count as usize)));
        faults.count += count;
        faults
    }

    /// Reports every fault, however many.
    pub fn for_each_fault(&self, maze: &Maze, machine: &Machine, report: &mut impl FnMut(Fault)) {
        self.robot_faults(machine).for_each(&mut *report);
        match &self.items {
            ItemGoal::Anywhere => {}
            ItemGoal::Exactly(wanted) => wrong_piles(machine.grid(), wanted).for_each(report),
            ItemGoal::ShortestPath(path) => path.for_each_fault(maze, machine.grid(), report),
        }
    }

    fn robot_faults(&self, machine: &Machine) -> impl Iterator<Item = Fault> {
        let Robot { position: at, carrying: count, .. } = machine.robot();
        let is_astray = at != self.finish;
        let is_laden = count > 0 && self.items != ItemGoal::Anywhere;
        let astray = is_astray.then_some(Fault::NotAtEnd { at, end: self.finish });
        astray.into_iter().chain(is_laden.then_some(Fault::StillCarrying { at, count }))
    }
}

/// In reading order.
fn wrong_piles(grid: &Grid, wanted: &[Pile]) -> impl Iterator<Item = Fault> {
    let (mut found, mut wanted) = (grid.piles().peekable(), wanted.iter().copied().peekable());
    let next_cell = move || {
        let at = found.peek().into_iter().chain(wanted.peek()).map(|pile| pile.at).min()?;
        let piles = [found.next_if(|pile| pile.at == at), wanted.next_if(|pile| pile.at == at)];
        let [found, wanted] = piles.map(|pile| pile.map_or(0, |pile| pile.count));
        Some((found != wanted).then_some(Fault::WrongCount { at, found, wanted }))
    };
    std::iter::from_fn(next_cell).flatten()
}

fn count_wrong_piles(grid: &Grid, wanted: &[Pile]) -> u64 {
    // Every pile on the floor is wrong, but for those that are as wanted. So is every missing one.
    wanted.iter().fold(grid.pile_count(), |wrong, pile| {
        let found = grid.items(pile.at);
        wrong + u64::from(found == 0) - u64::from(found == pile.count)
    })
}
