from eralk import *
from steps import tidy

tidy()
while not on_end():
    move_to_wall()
    turn_right()
    move_to_wall()
    drop()
    if not on_end():
        turn_left()
