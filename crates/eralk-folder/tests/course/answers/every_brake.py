from eralk import *
from steps import go_to

go_to([maze.end])
