from eralk import *
from steps import face, slide

routes = {maze.start: []}
waiting = [maze.start]
while waiting:
    cell = waiting.pop(0)
    for direction in DIRECTIONS:
        stop = slide(cell, direction)
        if stop not in routes:
            routes[stop] = routes[cell] + [direction]
            waiting.append(stop)

for direction in routes[maze.end]:
    face(direction)
    move_to_wall()
