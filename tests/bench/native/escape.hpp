// The baseline's two searches for Monsters and Fire: the danger's, then the walker's.
#include <algorithm>
#include <climits>
#include <istream>
#include <optional>
#include <string>
#include <vector>

// Reads one maze, and gives a shortest safe route to its edge.
inline std::optional<std::string> escape(std::istream& input) {
  int height, width;
  input >> height >> width;
  // A border of spaces saves the tests for the edge.
  const int pitch = width + 1;
  std::string cells(pitch + 1, ' ');
  for (std::string row; height-- && input >> row;) cells += row + ' ';
  cells.append(pitch, ' ');
  const int strides[] = {-pitch, -1, pitch, 1};

  std::vector<int> danger(cells.size(), INT_MAX), queue;
  for (int cell = 0; cell < int(cells.size()); ++cell) {
    if (cells[cell] == 'M' || cells[cell] == 'F') queue.push_back(cell);
    if (cells[cell] != '.' && cells[cell] != 'A' && cells[cell] != 'J') danger[cell] = 0;
  }
  for (size_t next = 0; next < queue.size(); ++next) {
    const int cell = queue[next];
    for (const int stride : strides) {
      if (danger[cell + stride] != INT_MAX) continue;
      danger[cell + stride] = danger[cell] + 1;
      queue.push_back(cell + stride);
    }
  }

  const int start = cells.find_first_of("AJ");
  std::vector<int> steps(cells.size(), -1);
  std::vector<char> last_move(cells.size());
  steps[start] = 0;
  queue = {start};
  for (size_t next = 0; next < queue.size(); ++next) {
    const int cell = queue[next];
    for (int move = 0; move < 4; ++move) {
      const int other = cell + strides[move];
      if (cells[other] == ' ') {
        std::string route;
        for (int at = cell; at != start; at -= strides[+last_move[at]]) route += "ULDR"[+last_move[at]];
        std::reverse(route.begin(), route.end());
        return route;
      }
      if (steps[other] >= 0 || steps[cell] + 1 >= danger[other]) continue;
      steps[other] = steps[cell] + 1;
      last_move[other] = move;
      queue.push_back(other);
    }
  }
  return std::nullopt;
}
