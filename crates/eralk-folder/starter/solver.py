"""A starter solver. It reads an instance on standard input and prints commands.

Try it:  eralk grade spiral -- python3 solvers/solver.py
Print your own debugging text to sys.stderr, where the judge does not read it.
"""

import sys

Cell = tuple[int, int]  # (row, col), counted from (1, 1) as in Eralk's messages

NORTH, EAST, SOUTH, WEST = range(4)
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


class Maze:
    def __init__(self, text: str) -> None:
        kind, height, width, *cells = text.split()
        self.kind, self.height, self.width = kind.lower(), int(height), int(width)
        self.walls: set[Cell] = set()
        self.items: dict[Cell, int] = {}
        for index, symbols in enumerate(cells):
            cell = (index // self.width + 1, index % self.width + 1)
            if symbols == "#":
                self.walls.add(cell)
            if "I" in symbols:
                self.items[cell] = symbols.count("I")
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
    robot = Robot(Maze(sys.stdin.read()))
    if robot.maze.kind == "spiral":
        solve_spiral(robot)
    else:
        # Your turn: write solve_comb, and call it here.
        sys.exit(f"this solver cannot do {robot.maze.kind} yet")


if __name__ == "__main__":
    main()
