#include <sstream>

#include "escape.hpp"
#include "timed.hpp"

std::string answer(const std::string& text) {
  std::istringstream input(text);
  std::string output;
  int mazes;
  for (input >> mazes; mazes--;) {
    const auto route = escape(input);
    output += (route ? std::to_string(route->size() + 1) : "IMPOSSIBLE") + "\n";
  }
  return output;
}
