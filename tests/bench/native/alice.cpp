// The baseline's search over (Alice, mirror, knight, memories). Like it, this finds no route.
#include <sstream>
#include <vector>

#include "timed.hpp"

struct State {
  short alice, mirror, held;
};

// The grid has a frame of rooks.
int fewest_turns(const std::string& grid, int pitch, int facing) {
  const int cells = grid.size(), strides[] = {-pitch, -1, pitch, 1};
  std::vector<int> memory(cells);
  int sets = 1;
  for (int cell = 0; cell < cells; ++cell) {
    if (grid[cell] == 'M') memory[cell] = sets, sets *= 2;
  }

  // The knight's cell on each turn of his patrol.
  std::vector<int> patrol;
  int knight = grid.find('K'), stride = strides[facing];
  do {
    patrol.push_back(knight);
    if (grid[knight + stride] == 'R') stride = -stride;
    else knight += stride;
  } while (knight != patrol[0] || stride != strides[facing]);
  const int period = patrol.size();

  std::vector<bool> seen(size_t(period) * sets * cells * cells);
  std::vector<State> frontier{{short(grid.find('A')), short(grid.find('B')), 0}}, reached;
  for (int turn = 1; !frontier.empty(); ++turn) {
    const int phase = turn % period, before = patrol[(turn - 1) % period], after = patrol[phase];
    for (const State state : frontier) {
      for (const int step : strides) {
        const int alice = state.alice + step, held = state.held | memory[alice];
        if (grid[alice] == 'R' || alice == state.mirror || alice == before) continue;
        int mirror = state.mirror - step;
        if (grid[mirror] == 'R' || mirror == alice || mirror == before) mirror = state.mirror;
        if (grid[alice] == 'E' && grid[mirror] == 'E') {
          if (held == sets - 1) return turn;
          continue;
        }
        if (alice == after || mirror == after) continue;
        const size_t index = ((size_t(phase) * sets + held) * cells + alice) * cells + mirror;
        if (seen[index]) continue;
        seen[index] = true;
        reached.push_back({short(alice), short(mirror), short(held)});
      }
    }
    frontier.swap(reached);
    reached.clear();
  }
  return -1;
}

std::string answer(const std::string& text) {
  std::istringstream words(text);
  std::string output, word;
  for (int rows, columns; words >> rows >> columns;) {
    const std::string frame(columns + 2, 'R');
    std::string grid = frame;
    for (int row = 0; row < rows && words >> word; ++row) grid += "R" + word + "R";
    words >> word;
    const int turns = fewest_turns(grid + frame, columns + 2, std::string("NWSE").find(word));
    output += (output.empty() ? "" : "\n") + std::to_string(turns);
  }
  return output;
}
