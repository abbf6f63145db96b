var e=Object.defineProperty,t=((t,n)=>{let r=Object.setPrototypeOf({},null);for(var i in t)e(r,i,{get:t[i],enumerable:!0});return e(r,Symbol.toStringTag,{value:`Module`}),Object.preventExtensions(r)})({default:()=>n}),n=`"""Drive Eralk from Python. Keep this file beside your solver, which starts like this:

    from eralk import *

    while not on_end():
        turn_left()
        move_to_end()

Importing it reads the maze from standard input. From then on only the nine commands
move the robot, and print() is yours for debugging.
"""

from __future__ import annotations

import io
import re
import sys

__all__ = [
    "DIRECTIONS",
    "EAST",
    "NORTH",
    "SOUTH",
    "WEST",
    "carrying",
    "collect",
    "drop",
    "end_ahead",
    "facing",
    "goal",
    "item_ahead",
    "items_here",
    "maze",
    "move_to_end",
    "move_to_item",
    "move_to_start",
    "move_to_wall",
    "neighbour",
    "nop",
    "on_end",
    "on_start",
    "position",
    "turn_left",
    "turn_right",
    "wall_ahead",
    "wall_left",
    "wall_right",
    "wanted_here",
]

Cell = tuple[int, int]  # (row, column), counted from (1, 1) as in Eralk's messages

NORTH, EAST, SOUTH, WEST = DIRECTIONS = ("north", "east", "south", "west")
_STEP = {NORTH: (-1, 0), EAST: (0, 1), SOUTH: (1, 0), WEST: (0, -1)}
_LEFT_OF = {NORTH: WEST, EAST: NORTH, SOUTH: EAST, WEST: SOUTH}
_RIGHT_OF = {NORTH: EAST, EAST: SOUTH, SOUTH: WEST, WEST: NORTH}


class Maze:
    """The maze. Changing it changes nothing for the robot."""

    def __init__(self, kind: str, height: int, width: int, cells: list[str]) -> None:
        self.kind = kind
        self.height = height
        self.width = width
        self.walls: set[Cell] = set()
        self._items: dict[Cell, int] = {}
        self._drawn_goal: dict[Cell, int] = {}
        for index, letters in enumerate(cells):
            if letters == ".":
                continue
            cell = (index // width + 1, index % width + 1)
            if letters == "#":
                self.walls.add(cell)
            if "I" in letters:
                self._items[cell] = letters.count("I")
            if "O" in letters:
                self._drawn_goal[cell] = letters.count("O")
            if "S" in letters:
                self.start = cell
            if "E" in letters:
                self.end = cell
        self.items = dict(self._items)

    def __repr__(self) -> str:
        return f"<a {self.kind} maze of {self.height} by {self.width} cells>"


class Goal:
    """Where the robot and the items must end up."""

    def __init__(self, maze: Maze) -> None:
        self.end = maze.end
        self.items: dict[Cell, int] = {}
        self.path: tuple[int, int] | None = None
        if maze.kind in ("comb", "wave") and maze.items:
            self.items[maze.end] = sum(maze.items.values())
        elif maze.kind == "sortp":
            for tower in range(1, maze.width // 2):
                for level in range(tower):
                    self.items[maze.height - 1 - 2 * level, 2 * tower] = 1
        elif maze.kind == "matrix":
            self.path = (maze.start[0] - 1, maze.start[1] - 1)
        elif maze.kind == "place":
            self.items.update(maze._drawn_goal)

    def __repr__(self) -> str:
        return f"<the goal: end={self.end}, items={self.items}, path={self.path}>"


def _read_maze() -> Maze:
    """Reads standard input, however an editor or a spreadsheet saved the file."""
    data = b"" if sys.stdin.isatty() else sys.stdin.buffer.read()
    sys.stdin = io.TextIOWrapper(io.BytesIO(data))  # the solver may want to read it too
    text = data.replace(b"\\0", b"").upper().decode("latin-1")  # UTF-16 has a zero with each letter
    words = re.findall(r"[A-Z0-9#.]+", text)
    # A title may come first. The maze starts with a wall, after its class and two numbers.
    for first in range(3, len(words)):
        kind, height, width = words[first - 3 : first]
        if words[first] == "#" and height.isdigit() and width.isdigit():
            cells = words[first:]
            if len(cells) == int(height) * int(width):
                return Maze(kind.lower(), int(height), int(width), cells)
    python = "py" if sys.platform == "win32" else "python3"
    sys.exit(
        "eralk: a solver needs a maze on its standard input, and got none that it can read.\\n"
        f"Press Run in \`eralk play\`, or type: eralk run NAME -- {python} {sys.argv[0]}"
    )


maze = _read_maze()
goal = Goal(maze)

# The robot keeps its own copies, so that it is right whatever a solver does to \`maze\`.
_walls = frozenset(maze.walls)
_items = maze._items
_wanted = dict(goal.items)
_start = maze.start
_end = maze.end
_cell = _start
_heading = NORTH
_carried = 0

_send = sys.stdout.write
sys.stdout = sys.stderr


# The nine commands


def turn_left() -> None:
    """Turn a quarter to the left, on the spot."""
    global _heading
    _heading = _LEFT_OF[_heading]
    _send("TURN_LEFT\\n")


def turn_right() -> None:
    """Turn a quarter to the right, on the spot."""
    global _heading
    _heading = _RIGHT_OF[_heading]
    _send("TURN_RIGHT\\n")


def collect() -> None:
    """Pick up one item from this cell, if it has any."""
    if _cell in _items:
        _pick_up(1)
    _send("COLLECT\\n")


def drop() -> None:
    """Put down one carried item on this cell, if there is one to put."""
    if _carried > 0:
        _pick_up(-1)
    _send("DROP\\n")


def move_to_wall() -> None:
    """Go forward until the next cell is a wall."""
    global _cell
    _cell = _stop_among(())
    _send("MOVE_TO_WALL\\n")


def move_to_item() -> None:
    """Go to the nearest item ahead, not counting this cell, or else to the wall."""
    global _cell
    _cell = _stop_among(_items)
    _send("MOVE_TO_ITEM\\n")


def move_to_start() -> None:
    """Go forward to S, or else to the wall. On S, stay."""
    global _cell
    if _cell != _start:
        _cell = _stop_among((_start,))
    _send("MOVE_TO_START\\n")


def move_to_end() -> None:
    """Go forward to E, or else to the wall. On E, stay."""
    global _cell
    if _cell != _end:
        _cell = _stop_among((_end,))
    _send("MOVE_TO_END\\n")


def nop() -> None:
    """Do nothing."""
    _send("NOP\\n")


# Questions, which cost no command


def wall_ahead() -> bool:
    """Is the next cell ahead a wall?"""
    return neighbour(_cell, _heading) in _walls


def wall_left() -> bool:
    """Is the cell on the robot's left a wall?"""
    return neighbour(_cell, _LEFT_OF[_heading]) in _walls


def wall_right() -> bool:
    """Is the cell on the robot's right a wall?"""
    return neighbour(_cell, _RIGHT_OF[_heading]) in _walls


def item_ahead() -> bool:
    """Is there an item somewhere ahead, before the next wall?"""
    stop = _stop_among(_items)
    return stop != _cell and stop in _items


def end_ahead() -> bool:
    """Is E somewhere ahead, before the next wall?"""
    return _cell != _end and _stop_among((_end,)) == _end


def items_here() -> int:
    """How many items lie on this cell?"""
    return _items.get(_cell, 0)


def wanted_here() -> int:
    """How many items must lie on this cell in the end?"""
    return _wanted.get(_cell, 0)


def carrying() -> int:
    """How many items does the robot carry?"""
    return _carried


def on_start() -> bool:
    """Is the robot on S?"""
    return _cell == _start


def on_end() -> bool:
    """Is the robot on E?"""
    return _cell == _end


def position() -> Cell:
    """Where is the robot? A cell, as (row, column)."""
    return _cell


def facing() -> str:
    """Which way does the robot face? NORTH, EAST, SOUTH or WEST."""
    return _heading


def neighbour(cell: Cell, direction: str) -> Cell:
    """The cell next to this one in a direction, whether or not it is a wall."""
    down, right = _STEP[direction]
    return (cell[0] + down, cell[1] + right)


def _stop_among(targets: dict[Cell, int] | tuple[Cell, ...]) -> Cell:
    """The first of these cells ahead, or else the last cell before the wall."""
    down, right = _STEP[_heading]
    cell = _cell
    while (ahead := (cell[0] + down, cell[1] + right)) not in _walls:
        cell = ahead
        if cell in targets:
            break
    return cell


def _pick_up(count: int) -> None:
    global _carried
    _carried += count
    left = _items.get(_cell, 0) - count
    for items in (_items, maze.items):
        if left:
            items[_cell] = left
        else:
            items.pop(_cell, None)
`;export{t as n,n as t};