from eralk import *
from steps import tidy

for line in range(2):
    if line > 0:
        turn_right()
    for _ in range(2):
        move_to_wall()
        tidy()
        turn_left()
        turn_left()
    move_to_start()
tidy()
