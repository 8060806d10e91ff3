#include <sstream>

#include "escape.hpp"
#include "timed.hpp"

std::string answer(const std::string& text) {
  std::istringstream input(text);
  const auto route = escape(input);
  return route ? "YES\n" + std::to_string(route->size()) + "\n" + *route : "NO";
}
