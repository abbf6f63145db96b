from eralk import *
from steps import fetch_to_end

first, last = goal.path
edges_to = {first: set()}
waiting = [first]
for node in waiting:
    for row, column in maze.items:
        if row - 1 == node and column - 1 not in edges_to:
            edges_to[column - 1] = edges_to[node] | {(row, column)}
            waiting.append(column - 1)

fetch_to_end(edges_to[last])
