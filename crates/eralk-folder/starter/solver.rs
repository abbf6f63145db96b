// A starter solver. It reads an instance on standard input and prints commands.
//
// Try it:  rustc -O solvers/solver.rs
//          eralk grade spiral -- ./solver
// Print your own debugging text with eprintln!, where the judge does not read it.

// The robot knows commands that the spiral does not need, but the other classes do.
#![allow(dead_code)]

use std::io::{BufWriter, Read, Stdout, Write};

/// `(row, col)`, counted from `(1, 1)` as in Eralk's messages.
type Cell = (usize, usize);

const NORTH: usize = 0;
const EAST: usize = 1;
const SOUTH: usize = 2;
const WEST: usize = 3;

struct Maze {
    kind: String,
    height: usize,
    width: usize,
    start: Cell,
    end: Cell,
    /// These are indexed `[row][col]`.
    walls: Vec<Vec<bool>>,
    items: Vec<Vec<usize>>,
    /// Where the class `place` wants the items.
    wanted: Vec<Vec<usize>>,
}

/// The input in upper case with only spaces between its words, however an editor or a
/// spreadsheet saved it.
fn read_text() -> String {
    let mut bytes = Vec::new();
    std::io::stdin().read_to_end(&mut bytes).unwrap();
    // UTF-16 has a zero with each letter.
    bytes.retain(|&byte| byte != 0);
    let is_kept = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'#' || byte == b'.';
    let plain = |byte: u8| if is_kept(byte) { byte.to_ascii_uppercase() as char } else { ' ' };
    bytes.into_iter().map(plain).collect()
}

impl Maze {
    fn parse(text: &str) -> Maze {
        let words: Vec<&str> = text.split_whitespace().collect();
        // A title may come first. The maze starts with a wall, after two numbers.
        let is_number = |word: &str| word.parse::<usize>().is_ok();
        let is_head = |four: &[&str]| is_number(four[1]) && is_number(four[2]) && four[3] == "#";
        let words = &words[words.windows(4).position(is_head).unwrap()..];
        let height: usize = words[1].parse().unwrap();
        let width: usize = words[2].parse().unwrap();
        let mut maze = Maze {
            kind: words[0].to_lowercase(),
            height,
            width,
            start: (0, 0),
            end: (0, 0),
            walls: vec![vec![false; width + 1]; height + 1],
            items: vec![vec![0; width + 1]; height + 1],
            wanted: vec![vec![0; width + 1]; height + 1],
        };
        for (index, symbols) in words[3..].iter().copied().enumerate() {
            let (row, col) = (index / width + 1, index % width + 1);
            maze.walls[row][col] = symbols == "#";
            maze.items[row][col] = symbols.matches('I').count();
            maze.wanted[row][col] = symbols.matches('O').count();
            if symbols.contains('S') {
                maze.start = (row, col);
            }
            if symbols.contains('E') {
                maze.end = (row, col);
            }
        }
        maze
    }
}

/// Each command is printed and also played out, so you always know where the robot is.
struct Robot {
    maze: Maze,
    cell: Cell,
    heading: usize,
    carrying: usize,
    out: BufWriter<Stdout>,
}

impl Robot {
    fn new(maze: Maze) -> Robot {
        let out = BufWriter::new(std::io::stdout());
        Robot { cell: maze.start, maze, heading: NORTH, carrying: 0, out }
    }

    fn print(&mut self, command: &str) {
        writeln!(self.out, "{command}").unwrap();
    }

    fn ahead(&self) -> Cell {
        let (row, col) = self.cell;
        [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)][self.heading]
    }

    fn can_step(&self) -> bool {
        let (row, col) = self.ahead();
        !self.maze.walls[row][col]
    }

    fn items_here(&mut self) -> &mut usize {
        &mut self.maze.items[self.cell.0][self.cell.1]
    }

    fn turn_left(&mut self) {
        self.print("TURN_LEFT");
        self.heading = (self.heading + 3) % 4;
    }

    fn turn_right(&mut self) {
        self.print("TURN_RIGHT");
        self.heading = (self.heading + 1) % 4;
    }

    fn collect(&mut self) {
        self.print("COLLECT");
        if *self.items_here() > 0 {
            *self.items_here() -= 1;
            self.carrying += 1;
        }
    }

    fn drop(&mut self) {
        self.print("DROP");
        if self.carrying > 0 {
            *self.items_here() += 1;
            self.carrying -= 1;
        }
    }

    fn move_to_wall(&mut self) {
        self.print("MOVE_TO_WALL");
        while self.can_step() {
            self.cell = self.ahead();
        }
    }

    fn move_to_item(&mut self) {
        self.print("MOVE_TO_ITEM");
        while self.can_step() {
            self.cell = self.ahead();
            if *self.items_here() > 0 {
                break;
            }
        }
    }

    fn move_to_start(&mut self) {
        self.print("MOVE_TO_START");
        while self.cell != self.maze.start && self.can_step() {
            self.cell = self.ahead();
        }
    }

    fn move_to_end(&mut self) {
        self.print("MOVE_TO_END");
        while self.cell != self.maze.end && self.can_step() {
            self.cell = self.ahead();
        }
    }
}

fn solve_spiral(robot: &mut Robot) {
    while robot.cell != robot.maze.end {
        robot.turn_left();
        robot.move_to_end();
    }
}

fn main() {
    let mut robot = Robot::new(Maze::parse(&read_text()));
    if robot.maze.kind == "spiral" {
        solve_spiral(&mut robot);
    } else {
        // Your turn: write solve_comb, and call it here.
        eprintln!("this solver cannot do {} yet", robot.maze.kind);
        std::process::exit(1);
    }
}
