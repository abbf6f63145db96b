from eralk import *
from steps import turn_the_corner

while not on_end():
    turn_the_corner()
    move_to_end()
