from eralk import *
from steps import tidy, turn_the_corner

tidy()
while not on_end():
    if wall_ahead():
        turn_the_corner()
    move_to_wall()
    tidy()
