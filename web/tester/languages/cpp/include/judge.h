// Comes before every program: the standard library, and what judges' compilers add to it.

#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define __int64 long long

// The C library has dropped gets, and never had these two of Microsoft's.
#define gets __judge_gets
#define scanf_s scanf
#define printf_s printf
static inline char *gets(char *line) {
  int letter, length = 0;
  while ((letter = getchar()) != EOF && letter != '\n') line[length++] = letter;
  if (letter == EOF && length == 0) return NULL;
  line[length] = 0;
  return line;
}

// For `int a[n] = {0}`, which compiler/repairs.js turns into `int a[n], __JUDGE_ZERO(a)`.
#ifndef __cplusplus
#define __JUDGE_ZERO(array) *array##_zeroed = (memset(array, 0, sizeof array), NULL)
#else
#define __JUDGE_ZERO(array) *array##_zeroed = (memset(array, 0, sizeof array), nullptr)

#include <algorithm>
#include <any>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <clocale>
#include <cmath>
#include <compare>
#include <complex>
#include <concepts>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cwchar>
#include <cwctype>
#include <deque>
#include <exception>
#include <forward_list>
#include <fstream>
#include <functional>
#include <initializer_list>
#include <iomanip>
#include <ios>
#include <iostream>
#include <istream>
#include <iterator>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <new>
#include <numbers>
#include <numeric>
#include <optional>
#include <ostream>
#include <queue>
#include <random>
#include <ranges>
#include <ratio>
#include <regex>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>

// libc++ has a __gcd of its own, which is no function.
#define __gcd __judge_gcd
namespace std {
template <class T> constexpr T __gcd(T a, T b) { return b == 0 ? a : __gcd<T>(b, a % b); }
template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }

// Older standards have `cin >> row + 1` and `(cin >> n) != NULL`.
template <same_as<char> C> istream &operator>>(istream &in, C *const &word) {
  if (string read; in >> read) strcpy(word, read.c_str());
  return in;
}
inline bool operator==(const ios &stream, nullptr_t) { return stream.fail(); }
}
#endif
