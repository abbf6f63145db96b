from eralk import *
from steps import face, tidy

while not on_end():
    for direction in [SOUTH, EAST, NORTH, EAST]:
        if on_end():
            break
        face(direction)
        while not wall_ahead():
            move_to_item()
            tidy()
