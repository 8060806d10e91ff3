// The baseline's search over (chamber, phase), with its count of shortest routes.
#include <algorithm>
#include <vector>

#include "timed.hpp"

std::string answer(const std::string& text) {
  const int pitch = text.find('\n') + 1;
  const int height = (text.size() + 1) / pitch;
  const int start = pitch + 1, goal = (height - 1) * pitch - 3;
  const int strides[] = {-pitch, -1, pitch, 1};

  // A state is cell * 2 + phase.
  std::vector<int> clicks(2 * text.size(), -1), queue{2 * start};
  std::vector<char> last_move(clicks.size());
  std::vector<double> routes(clicks.size());
  clicks[2 * start] = 0;
  routes[2 * start] = 1;
  for (size_t next = 0; next < queue.size(); ++next) {
    const int state = queue[next], cell = state / 2, phase = state % 2;
    if (cell == goal) {
      std::string route;
      for (int at = state; clicks[at] > 0; at = (at - 4 * strides[+last_move[at]]) ^ 1) {
        route += "NWSE"[+last_move[at]];
      }
      std::reverse(route.begin(), route.end());
      return route;
    }
    for (int move = 0; move < 4; ++move) {
      const char door = text[cell + strides[move]];
      const int chamber = cell + 2 * strides[move];
      if ((door != ' ' && door != ".|"[phase]) || text[chamber] == '#') continue;
      const int after = 2 * chamber + 1 - phase;
      if (clicks[after] < 0) {
        clicks[after] = clicks[state] + 1;
        last_move[after] = move;
        queue.push_back(after);
      }
      if (clicks[after] == clicks[state] + 1) routes[after] += routes[state];
    }
  }
  return "-1";
}
