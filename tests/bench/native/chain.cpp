// The baseline's simulation: each press in turn, on a fresh copy of the door.
#include <sstream>
#include <vector>

#include "timed.hpp"

// Angles are 0 to 3, for legs up+right, right+down, down+left and left+up.
constexpr int FRAME = -1;

long score(std::vector<signed char> angles, int pitch, int pressed) {
  const int strides[] = {-pitch, 1, pitch, -1};
  std::vector<int> active{pressed}, touched;
  std::vector<char> queued(angles.size());
  long total = 0;
  for (int spin = 1; !active.empty(); spin = -spin) {
    total += active.size();
    for (const int cell : active) {
      queued[cell] = false;
      const int angle = angles[cell] = (angles[cell] + spin) & 3;
      for (const int leg : {angle, (angle + 1) & 3}) {
        const int other = cell + strides[leg];
        if (angles[other] != FRAME && ((leg + 2 - angles[other]) & 3) < 2 && !queued[other]) {
          queued[other] = true;
          touched.push_back(other);
        }
      }
    }
    active.swap(touched);
    touched.clear();
  }
  return total;
}

std::string answer(const std::string& text) {
  std::istringstream lines(text);
  std::string top, middle, bottom;
  int rows, columns;
  lines >> rows >> columns;
  std::getline(lines, top);
  const int pitch = columns + 2;
  std::vector<signed char> angles((rows + 2) * pitch, FRAME);
  for (int row = 0; row < rows; ++row) {
    for (std::string* line : {&top, &middle, &bottom}) {
      std::getline(lines, *line);
      line->resize(5 * columns, ' ');
    }
    for (int column = 0; column < columns; ++column) {
      const bool up = top[5 * column + 2] == '|', right = middle[5 * column + 3] == '-';
      angles[(row + 1) * pitch + column + 1] = right ? (up ? 0 : 1) : (up ? 3 : 2);
    }
  }

  long best = 0;
  std::string press;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const long total = score(angles, pitch, (row + 1) * pitch + column + 1);
      if (total > best) best = total, press = std::to_string(row) + " " + std::to_string(column);
    }
  }
  return press + "\n" + std::to_string(best);
}
