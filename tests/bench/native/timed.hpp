// The shared main(): prints the answer, and on standard error the mean seconds from text to answer.
// The one argument is how many seconds to keep repeating for.
#include <chrono>
#include <iostream>
#include <iterator>
#include <string>

std::string answer(const std::string& text);

int main(int argc, char** argv) {
  using Clock = std::chrono::steady_clock;
  const double least = argc > 1 ? std::stod(argv[1]) : 0;
  const std::string text(std::istreambuf_iterator<char>(std::cin), {});
  const auto began = Clock::now();
  const auto elapsed = [&] { return std::chrono::duration<double>(Clock::now() - began).count(); };
  const std::string first = answer(text);
  long calls = 1;
  for (; elapsed() < least; ++calls) {
    if (answer(text) != first) return 1;
  }
  std::cerr << elapsed() / calls << "\n";
  std::cout << first << "\n";
}
