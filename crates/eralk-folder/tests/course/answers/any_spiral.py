from eralk import *

while not on_end():
    turn_left()
    move_to_end()
