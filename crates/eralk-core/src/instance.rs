use std::io::{self, Read, Write};
use std::str::FromStr;

use crate::format::{grid_writer, instance_reader};
use crate::{Class, Flaw, Goal, Grid, InstanceError, Pile, Position, class};

/// The most cells that an instance may have.
pub const MAX_CELLS: u64 = 50_000_000;

/// The largest instance file, in bytes.
pub const MAX_BYTES: u64 = 512 << 20;

/// A drawing of a maze. It may break the rules; an [`Instance`] does not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    /// The walls, and the items as they lie at first.
    pub grid: Grid,
    /// The cell `S`.
    pub start: Position,
    /// The cell `E`.
    pub end: Position,
    /// The cells marked `O`, in reading order. Only a class with a drawn goal has any.
    pub wanted: Vec<Pile>,
}

impl Maze {
    /// A maze with no `O`.
    pub fn new(grid: Grid, start: Position, end: Position) -> Self {
        Self { grid, start, end, wanted: Vec::new() }
    }

    /// The number of `O`s on the cell.
    #[inline]
    pub fn wanted_at(&self, at: Position) -> u32 {
        let found = self.wanted.binary_search_by_key(&at, |pile| pile.at);
        found.map_or(0, |index| self.wanted[index].count)
    }

    fn check(&self, class: &'static Class) -> Result<(), Flaw> {
        let (grid, height, width) = (&self.grid, self.grid.height(), self.grid.width());
        Flaw::check_size(height.into(), width.into())?;
        let border = (1..=height).flat_map(|row| {
            let stride = if row == 1 || row == height { 1 } else { (width - 1).max(1) };
            (1..=width).step_by(stride as usize).map(move |col| Position::new(row, col))
        });
        if let Some(at) = { border }.find(|&at| !grid.is_wall(at)) {
            return Err(Flaw::OpenBorder { at });
        }
        for (letter, at) in [('S', self.start), ('E', self.end)] {
            if !grid.contains(at) || grid.is_wall(at) {
                return Err(Flaw::MissingMark { letter });
            }
        }
        self.check_wanted(class)
    }

    fn check_wanted(&self, class: &'static Class) -> Result<(), Flaw> {
        let mut previous = None;
        for &Pile { at, count } in &self.wanted {
            if !class.has_drawn_goal {
                return Err(Flaw::GoalIsNotDrawn { at, class });
            } else if !self.grid.contains(at) || self.grid.is_wall(at) {
                return Err(Flaw::WantedOffTheFloor { at });
            } else if count == 0 || previous.replace(at) >= Some(at) {
                return Err(Flaw::WantedOutOfOrder { at });
            }
        }
        Ok(())
    }
}

/// A valid puzzle: a maze, its class, and the goal that follows from the two.
#[derive(Clone, Debug)]
pub struct Instance {
    class: &'static Class,
    maze: Maze,
    goal: Goal,
}

impl Instance {
    /// Checks a maze against the general rules and those of its class.
    pub fn new(class: &'static Class, maze: Maze) -> Result<Self, Flaw> {
        Self::or_maze_back(class, maze).map_err(|refusal| refusal.0)
    }

    /// Like [`Self::new`], but hands a flawed maze back, so that its error can quote it.
    pub(crate) fn or_maze_back(
        class: &'static Class,
        maze: Maze,
    ) -> Result<Self, Box<(Flaw, Maze)>> {
        match maze.check(class).and_then(|()| Ok((class.goal)(&maze)?)) {
            Ok(items) => Ok(Self { class, goal: Goal { finish: maze.end, items }, maze }),
            Err(flaw) => Err(Box::new((flaw, maze))),
        }
    }

    /// Reads an instance file, in UTF-8 or in UTF-16 with a byte order mark.
    pub fn read(file: impl Read) -> Result<Self, InstanceError> {
        Self::read_among(class::ALL, file)
    }

    /// Like [`Self::read`], for a program that has classes of its own.
    pub fn read_among(
        classes: &[&'static Class],
        mut file: impl Read,
    ) -> Result<Self, InstanceError> {
        instance_reader::read(classes, &mut file)
    }

    /// Writes the instance file in its canonical form.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        grid_writer::write_instance(&mut out, self.class.name, &self.maze)
    }

    /// The instance file in its canonical form.
    pub fn to_text(&self) -> String {
        let mut bytes = Vec::new();
        self.write(&mut bytes).expect("writing to memory cannot fail");
        String::from_utf8(bytes).expect("an instance is written in ASCII")
    }

    /// The problem class.
    pub fn class(&self) -> &'static Class {
        self.class
    }

    /// The maze before the robot has moved.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// What a program must achieve.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }
}

impl FromStr for Instance {
    type Err = InstanceError;

    fn from_str(text: &str) -> Result<Self, InstanceError> {
        Self::read(text.as_bytes())
    }
}
