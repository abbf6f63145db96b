from eralk import *

while not on_end():
    if not wall_left():
        turn_left()
    while wall_ahead():
        turn_right()
    move_to_item()
