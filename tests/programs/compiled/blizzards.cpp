// Right, in modern C++. It reads the file that it is given, and words its answers.
#include <fstream>
#include <iostream>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

struct Cell {
    int r, c;
    auto operator<=>(const Cell &) const = default;
};

int main(int argc, char **argv) {
    std::ifstream file(argc > 1 ? argv[1] : throw std::invalid_argument("no file was named"));
    std::vector<std::string> rows;
    for (std::string row; std::getline(file, row);) rows.push_back(row);
    const int high = std::ssize(rows) - 2, wide = std::ssize(rows[0]) - 2;

    int minute = 0;
    auto at = [&](int r, int c) {
        return rows[(r % high + high) % high + 1][(c % wide + wide) % wide + 1];
    };
    auto clear = [&](int r, int c) {
        return r >= 0 && r < high && c >= 0 && c < wide && at(r, c - minute) != '>' &&
               at(r, c + minute) != '<' && at(r - minute, c) != 'v' && at(r + minute, c) != '^';
    };
    auto cross = [&](Cell start, Cell goal) {
        for (std::set now{start}; !now.contains(goal);) {
            minute++;
            std::set next{start};
            for (auto [r, c] : now)
                for (Cell to : {Cell{r, c}, {r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}})
                    if (to == goal || clear(to.r, to.c)) next.insert(to);
            now = std::move(next);
        }
        return minute;
    };
    const Cell top{-1, 0}, bottom{high, wide - 1};
    std::cout << "Part 1: " << cross(top, bottom) << '\n';
    cross(bottom, top);
    std::cout << "Part 2: " << cross(top, bottom) << '\n';
}
