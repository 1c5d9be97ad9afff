/* Comes before every C++ file of the web build. Emscripten's library alone wraps the iterators of std::array and
   std::string_view, where the code takes them for pointers, as clang-tidy asks it to. */
#include <version>
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW
