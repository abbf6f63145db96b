"""What a pupil writes in one task, and copies into later ones."""

from functools import cache

from eralk import *


def tidy():
    while items_here() > wanted_here():
        collect()
    while items_here() < wanted_here() and carrying() > 0:
        drop()


def turn_the_corner():
    if wall_left():
        turn_right()
    else:
        turn_left()


def face(direction):
    quarters = (DIRECTIONS.index(direction) - DIRECTIONS.index(facing())) % 4
    if quarters == 3:
        turn_left()
    else:
        for _ in range(quarters):
            turn_right()


def slide(cell, direction, brakes=()):
    while neighbour(cell, direction) not in maze.walls:
        cell = neighbour(cell, direction)
        if cell in brakes:
            break
    return cell


@cache
def slide_past_items(cell, direction, mark=None):
    return slide(cell, direction, [mark])


def choices(cell, direction):
    number = DIRECTIONS.index(direction)
    yield turn_left, (cell, DIRECTIONS[(number - 1) % 4])
    yield turn_right, (cell, DIRECTIONS[(number + 1) % 4])
    yield move_to_wall, (slide_past_items(cell, direction), direction)
    yield move_to_item, (slide(cell, direction, maze.items), direction)
    for command, mark in [(move_to_start, maze.start), (move_to_end, maze.end)]:
        if cell != mark:
            yield command, (slide_past_items(cell, direction, mark), direction)


def go_to(cells):
    waiting = [(position(), facing())]
    routes = {waiting[0]: []}
    for pose in waiting:
        if pose[0] in cells:
            for command in routes[pose]:
                command()
            return
        for command, after in choices(*pose):
            if after not in routes:
                routes[after] = [*routes[pose], command]
                waiting.append(after)
    raise ValueError(f"no way from {position()} to {cells}")


def fetch_to_end(cells):
    while cells:
        go_to(cells)
        collect()
        cells.remove(position())
    go_to([maze.end])
    while carrying() > 0:
        drop()


def do_the_jobs():
    too_many = {cell for cell in maze.items if maze.items[cell] > goal.items.get(cell, 0)}
    too_few = {cell for cell in goal.items if goal.items[cell] > maze.items.get(cell, 0)}
    jobs = too_many | too_few
    while jobs:
        go_to(jobs if carrying() > 0 else too_many)
        tidy()
        if items_here() == wanted_here():
            jobs.remove(position())
            too_many.discard(position())
    go_to([maze.end])
