use crate::{Fault, Machine, Maze, PathGoal, Pile, Position, Sample};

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
        self.for_each_fault(maze, machine, &mut |fault| faults.add(|| fault));
        faults
    }

    /// Reports every fault, however many.
    pub fn for_each_fault(&self, maze: &Maze, machine: &Machine, report: &mut impl FnMut(Fault)) {
        let robot = machine.robot();
        if robot.position != self.finish {
            report(Fault::NotAtEnd { at: robot.position, end: self.finish });
        }
        if robot.carrying > 0 && self.items != ItemGoal::Anywhere {
            report(Fault::StillCarrying { at: robot.position, count: robot.carrying });
        }
        match &self.items {
            ItemGoal::Anywhere => {}
            ItemGoal::Exactly(wanted) => compare_piles(machine.grid().piles(), wanted, report),
            ItemGoal::ShortestPath(path) => path.for_each_fault(maze, machine.grid(), report),
        }
    }
}

fn compare_piles(
    found: impl Iterator<Item = Pile>,
    wanted: &[Pile],
    report: &mut impl FnMut(Fault),
) {
    let missing = |pile: &Pile| Fault::WrongCount { at: pile.at, found: 0, wanted: pile.count };
    let mut wanted = wanted.iter().peekable();
    found.for_each(|Pile { at, count: found }| {
        while let Some(pile) = wanted.next_if(|pile| pile.at < at) {
            report(missing(pile));
        }
        let wanted = wanted.next_if(|pile| pile.at == at).map_or(0, |pile| pile.count);
        if found != wanted {
            report(Fault::WrongCount { at, found, wanted });
        }
    });
    wanted.map(missing).for_each(report);
}
