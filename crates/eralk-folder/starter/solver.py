"""A starter solver. It reads an instance on standard input and prints commands.

Try it:  eralk grade spiral -- python3 solvers/solver.py
Print your own debugging text to sys.stderr, where the judge does not read it.
"""

import re
import sys

Cell = tuple[int, int]  # (row, col), counted from (1, 1) as in Eralk's messages

NORTH, EAST, SOUTH, WEST = range(4)
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def read_words() -> list[str]:
    """The input's words in upper case, however an editor or a spreadsheet saved them."""
    data = sys.stdin.buffer.read().replace(b"\0", b"")  # UTF-16 has a zero with each letter
    return re.findall(r"[A-Z0-9#.]+", data.upper().decode("latin-1"))


class Maze:
    def __init__(self, words: list[str]) -> None:
        # A title may come first. The maze starts with a wall, after two numbers.
        title = 0
        while not ((words[title + 1] + words[title + 2]).isdigit() and words[title + 3] == "#"):
            title += 1
        kind, height, width, *cells = words[title:]
        self.kind = kind.lower()
        self.height = int(height)
        self.width = int(width)
        self.walls: set[Cell] = set()
        self.items: dict[Cell, int] = {}
        self.wanted: dict[Cell, int] = {}  # where the class place wants the items
        for index, symbols in enumerate(cells):
            cell = (index // self.width + 1, index % self.width + 1)
            if symbols == "#":
                self.walls.add(cell)
            if "I" in symbols:
                self.items[cell] = symbols.count("I")
            if "O" in symbols:
                self.wanted[cell] = symbols.count("O")
            if "S" in symbols:
                self.start = cell
            if "E" in symbols:
                self.end = cell


class Robot:
    """Each command is printed and also played out, so you always know where the robot is."""

    def __init__(self, maze: Maze) -> None:
        self.maze, self.cell, self.heading, self.carrying = maze, maze.start, NORTH, 0

    def ahead(self) -> Cell:
        down, right = STEPS[self.heading]
        return (self.cell[0] + down, self.cell[1] + right)

    def can_step(self) -> bool:
        return self.ahead() not in self.maze.walls

    def items_here(self) -> int:
        return self.maze.items.get(self.cell, 0)

    def turn_left(self) -> None:
        print("TURN_LEFT")
        self.heading = (self.heading + 3) % 4

    def turn_right(self) -> None:
        print("TURN_RIGHT")
        self.heading = (self.heading + 1) % 4

    def collect(self) -> None:
        print("COLLECT")
        if self.items_here() > 0:
            self.maze.items[self.cell] -= 1
            self.carrying += 1

    def drop(self) -> None:
        print("DROP")
        if self.carrying > 0:
            self.maze.items[self.cell] = self.items_here() + 1
            self.carrying -= 1

    def move_to_wall(self) -> None:
        print("MOVE_TO_WALL")
        while self.can_step():
            self.cell = self.ahead()

    def move_to_item(self) -> None:
        print("MOVE_TO_ITEM")
        while self.can_step():
            self.cell = self.ahead()
            if self.items_here() > 0:
                break

    def move_to_start(self) -> None:
        print("MOVE_TO_START")
        while self.cell != self.maze.start and self.can_step():
            self.cell = self.ahead()

    def move_to_end(self) -> None:
        print("MOVE_TO_END")
        while self.cell != self.maze.end and self.can_step():
            self.cell = self.ahead()


def solve_spiral(robot: Robot) -> None:
    while robot.cell != robot.maze.end:
        robot.turn_left()
        robot.move_to_end()


def main() -> None:
    robot = Robot(Maze(read_words()))
    if robot.maze.kind == "spiral":
        solve_spiral(robot)
    else:
        # Your turn: write solve_comb, and call it here.
        sys.exit(f"this solver cannot do {robot.maze.kind} yet")


if __name__ == "__main__":
    main()
