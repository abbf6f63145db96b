// A starter solver. It reads an instance on standard input and prints commands.
//
// Try it:  g++ -O2 -o solver solvers/solver.cpp
//          eralk grade spiral -- ./solver
// Print your own debugging text to std::cerr, where the judge does not read it.

#include <algorithm>
#include <cctype>
#include <iostream>
#include <string>
#include <vector>

// Counted from (1,1), as in Eralk's messages.
struct Cell {
    int row, col;
    bool operator==(Cell other) const { return row == other.row && col == other.col; }
    bool operator!=(Cell other) const { return !(*this == other); }
};

enum Heading { NORTH, EAST, SOUTH, WEST };

// The input's words in upper case, however an editor or a spreadsheet saved them.
std::vector<std::string> read_words() {
    std::vector<std::string> words(1);
    for (char byte; std::cin.get(byte);) {
        unsigned char symbol = byte;
        if (symbol == 0) continue;  // UTF-16 has a zero with each letter.
        if (std::isalnum(symbol) || symbol == '#' || symbol == '.') {
            words.back() += char(std::toupper(symbol));
        } else if (!words.back().empty()) {
            words.emplace_back();
        }
    }
    return words;
}

bool is_number(const std::string& word) {
    return word.find_first_not_of("0123456789") == std::string::npos;
}

struct Maze {
    std::string kind;
    int height = 0, width = 0;
    Cell start{}, end{};
    // These are indexed [row][col].
    std::vector<std::vector<bool>> walls;
    std::vector<std::vector<int>> items;
    std::vector<std::vector<int>> wanted;  // Where the class place wants the items.

    explicit Maze(const std::vector<std::string>& words) {
        // A title may come first. The maze starts with a wall, after two numbers.
        size_t next = 3;
        while (words.at(next) != "#" || !is_number(words[next - 2] + words[next - 1])) next++;
        for (char letter : words[next - 3]) kind += char(std::tolower(letter));
        height = std::stoi(words[next - 2]);
        width = std::stoi(words[next - 1]);
        walls.assign(height + 1, std::vector<bool>(width + 1));
        items.assign(height + 1, std::vector<int>(width + 1));
        wanted = items;
        for (int row = 1; row <= height; row++) {
            for (int col = 1; col <= width; col++) {
                const std::string& symbols = words.at(next++);
                walls[row][col] = symbols == "#";
                items[row][col] = int(std::count(symbols.begin(), symbols.end(), 'I'));
                wanted[row][col] = int(std::count(symbols.begin(), symbols.end(), 'O'));
                if (symbols.find('S') != std::string::npos) start = {row, col};
                if (symbols.find('E') != std::string::npos) end = {row, col};
            }
        }
    }
};

// Each command is printed and also played out, so you always know where the robot is.
struct Robot {
    Maze maze;
    Cell cell;
    Heading heading = NORTH;
    int carrying = 0;

    explicit Robot(const Maze& maze) : maze(maze), cell(maze.start) {}

    Cell ahead() const {
        const int down[] = {-1, 0, 1, 0}, right[] = {0, 1, 0, -1};
        return {cell.row + down[heading], cell.col + right[heading]};
    }

    bool can_step() const { return !maze.walls[ahead().row][ahead().col]; }

    int& items_here() { return maze.items[cell.row][cell.col]; }

    void turn_left() {
        std::cout << "TURN_LEFT\n";
        heading = Heading((heading + 3) % 4);
    }

    void turn_right() {
        std::cout << "TURN_RIGHT\n";
        heading = Heading((heading + 1) % 4);
    }

    void collect() {
        std::cout << "COLLECT\n";
        if (items_here() > 0) {
            items_here()--;
            carrying++;
        }
    }

    void drop() {
        std::cout << "DROP\n";
        if (carrying > 0) {
            items_here()++;
            carrying--;
        }
    }

    void move_to_wall() {
        std::cout << "MOVE_TO_WALL\n";
        while (can_step()) cell = ahead();
    }

    void move_to_item() {
        std::cout << "MOVE_TO_ITEM\n";
        while (can_step()) {
            cell = ahead();
            if (items_here() > 0) break;
        }
    }

    void move_to_start() {
        std::cout << "MOVE_TO_START\n";
        while (cell != maze.start && can_step()) cell = ahead();
    }

    void move_to_end() {
        std::cout << "MOVE_TO_END\n";
        while (cell != maze.end && can_step()) cell = ahead();
    }
};

void solve_spiral(Robot& robot) {
    while (robot.cell != robot.maze.end) {
        robot.turn_left();
        robot.move_to_end();
    }
}

int main() {
    std::ios::sync_with_stdio(false);
    Robot robot{Maze{read_words()}};
    if (robot.maze.kind == "spiral") {
        solve_spiral(robot);
    } else {
        // Your turn: write solve_comb, and call it here.
        std::cerr << "this solver cannot do " << robot.maze.kind << " yet\n";
        return 1;
    }
}
