// judge.h has brought in the rest. This one heeds NDEBUG each time that it is included.
#include <cassert>
