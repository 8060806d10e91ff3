// A breadth-first search over (cell, minute round the period), once for each leg.
#include <array>
#include <numeric>
#include <queue>
#include <sstream>
#include <vector>

#include "timed.hpp"

using Rows = std::vector<std::string>;

// The first minute at the goal, setting out at `minute`; or -1.
static int arrival(const Rows& rows, int row, int column, int goal_row, int minute) {
  if (minute < 0) return -1;
  const int high = rows.size() - 2, wide = rows[0].size() - 2, period = std::lcm(high, wide);
  const auto wrap = [](int at, int length) { return ((at - 1) % length + length) % length + 1; };
  const auto clear = [&](int r, int c, int t) {
    if (r < 0 || r > high + 1 || rows[r][c] == '#') return false;
    if (r == 0 || r == high + 1) return true;
    return rows[r][wrap(c - t, wide)] != '>' && rows[r][wrap(c + t, wide)] != '<' &&
           rows[wrap(r - t, high)][c] != 'v' && rows[wrap(r + t, high)][c] != '^';
  };
  std::vector<bool> seen(size_t(period) * (high + 2) * (wide + 2));
  std::queue<std::array<int, 3>> queue({{row, column, minute}});
  for (; !queue.empty(); queue.pop()) {
    const auto [r, c, t] = queue.front();
    if (r == goal_row) return t;
    for (const auto [down, right] : {std::pair{-1, 0}, {0, -1}, {1, 0}, {0, 1}, {0, 0}}) {
      const int y = r + down, x = c + right;
      if (!clear(y, x, t + 1)) continue;
      auto mark = seen[(size_t((t + 1) % period) * (high + 2) + y) * (wide + 2) + x];
      if (!mark) queue.push({y, x, t + 1});
      mark = true;
    }
  }
  return -1;
}

std::string answer(const std::string& text) {
  std::istringstream input(text);
  const Rows rows(std::istream_iterator<std::string>(input), {});
  const int bottom = rows.size() - 1, entrance = rows[0].find('.'), exit = rows[bottom].find('.');
  const int there = arrival(rows, 0, entrance, bottom, 0);
  const int back = arrival(rows, bottom, exit, 0, there);
  return std::to_string(there) + "\n" + std::to_string(arrival(rows, 0, entrance, bottom, back));
}
