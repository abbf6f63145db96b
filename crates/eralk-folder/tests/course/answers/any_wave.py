from eralk import *
from steps import fetch_to_end

fetch_to_end(set(maze.items))
