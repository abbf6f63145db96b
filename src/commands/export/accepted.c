// Solves the generated mazes of every Eralk class, though not in few commands.
//
// The class, or the maze's Os, say how many items each cell must end with. The robot then keeps
// going to the nearest cell where it can put something right, found by a breadth-first search.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum Move { TURN_LEFT, TURN_RIGHT, TO_WALL, TO_ITEM, TO_START, TO_END, MOVES };
static const char *const MOVE_NAMES[MOVES] = {
    "TURN_LEFT", "TURN_RIGHT", "MOVE_TO_WALL", "MOVE_TO_ITEM", "MOVE_TO_START", "MOVE_TO_END",
};

// A cell is row * width + column, from 0. A state is cell * 4 + heading, clockwise from north.
static int height, width, start, end;
static int *is_wall, *items, *wanted;
static int robot, carried;

// The search's tables, by state. An entry counts only if `seen` has the number of this search.
static int *queue, *seen, *parent, *last_move, searches;

static int *table(int length) {
    int *numbers = calloc(length, sizeof(int));
    if (!numbers) exit(1);
    return numbers;
}

static void read_maze(void) {
    if (scanf("%d %d", &height, &width) != 2) exit(1);
    is_wall = table(height * width);
    items = table(height * width);
    wanted = table(height * width);
    for (int cell = 0; cell < height * width; cell++) {
        if (scanf(" ") == EOF) exit(1);
        for (int symbol = getchar(); symbol > ' '; symbol = getchar()) {
            is_wall[cell] |= symbol == '#';
            items[cell] += symbol == 'I';
            wanted[cell] += symbol == 'O';
            if (symbol == 'S') start = cell;
            if (symbol == 'E') end = cell;
        }
    }
}

static void want_all_on_end(void) {
    for (int cell = 0; cell < height * width; cell++) wanted[end] += items[cell];
}

static void want_sorted_towers(void) {
    int towers = (width - 2) / 2;
    for (int tower = 1; tower <= towers; tower++)
        for (int level = 0; level < tower; level++)
            wanted[(2 * towers - 2 * level) * width + 2 * tower - 1] = 1;
}

// The item in row u and column v is the edge from u to v.
static void want_shortest_path_on_end(void) {
    int from = start / width;
    int to = start % width;
    int *next = table(width);
    int length = 0;
    queue[length++] = next[to] = to;
    for (int at = 0; at < length; at++)
        for (int node = 1; node < width - 1; node++)
            if (!next[node] && items[node * width + queue[at]]) {
                next[node] = queue[at];
                queue[length++] = node;
            }
    memcpy(wanted, items, height * width * sizeof(int));
    for (int node = from; node != to; node = next[node]) {
        wanted[node * width + next[node]]--;
        wanted[end]++;
    }
}

static int after(int state, enum Move move) {
    int cell = state / 4;
    int heading = state % 4;
    if (move == TURN_LEFT) return cell * 4 + (heading + 3) % 4;
    if (move == TURN_RIGHT) return cell * 4 + (heading + 1) % 4;
    int step = (int[]){-width, 1, width, -1}[heading];
    int aim = move == TO_START ? start : move == TO_END ? end : -1;
    while (cell != aim && !is_wall[cell + step]) {
        cell += step;
        if (move == TO_ITEM && items[cell]) break;
    }
    return cell * 4 + heading;
}

static void print_way_to(int state) {
    if (state == robot) return;
    print_way_to(parent[state]);
    puts(MOVE_NAMES[last_move[state]]);
}

// Says whether there is such a cell within reach.
static int go_to_nearest(int (*will_do)(int cell)) {
    int length = 0;
    queue[length++] = robot;
    seen[robot] = ++searches;
    for (int at = 0; at < length; at++) {
        int state = queue[at];
        if (will_do(state / 4)) {
            print_way_to(state);
            robot = state;
            return 1;
        }
        for (int move = 0; move < MOVES; move++) {
            int next = after(state, move);
            if (seen[next] == searches) continue;
            seen[next] = searches;
            parent[next] = state;
            last_move[next] = move;
            queue[length++] = next;
        }
    }
    return 0;
}

static int can_be_put_right(int cell) {
    return items[cell] > wanted[cell] || (carried && items[cell] < wanted[cell]);
}

static int is_end(int cell) { return cell == end; }

int main(void) {
    char class_name[16];
    if (scanf("%15s", class_name) != 1) return 1;
    read_maze();
    queue = table(height * width * 4);
    seen = table(height * width * 4);
    parent = table(height * width * 4);
    last_move = table(height * width * 4);

    if (!strcmp(class_name, "sortp")) want_sorted_towers();
    else if (!strcmp(class_name, "matrix")) want_shortest_path_on_end();
    else if (strcmp(class_name, "place")) want_all_on_end();

    robot = start * 4;
    while (go_to_nearest(can_be_put_right)) {
        int taken = items[robot / 4] > wanted[robot / 4] ? 1 : -1;
        puts(taken > 0 ? "COLLECT" : "DROP");
        items[robot / 4] -= taken;
        carried += taken;
    }
    return !go_to_nearest(is_end);
}
