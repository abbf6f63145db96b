from eralk import *
from steps import tidy

move_to_wall()
tidy()
turn_right()
move_to_wall()
while carrying() > 0:
    drop()
