from eralk import *
from steps import face, slide

for first in DIRECTIONS:
    middle = slide(maze.start, first)
    for second in DIRECTIONS:
        if slide(middle, second) == maze.end and not on_end():
            for direction in [first, second]:
                face(direction)
                move_to_wall()
