# Debian 12's g++ writes a path's string as UTF-8, but reads one byte by byte, which spoils every accented name. The
# game is compiled against a copy of that header in which both are UTF-8.

find_file(PATH_HEADER bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(READ ${PATH_HEADER} header)
string(REPLACE "_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>" "_UCvt : std::codecvt_utf8_utf16<wchar_t>"
       header "${header}")
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/mended/bits/fs_path.h CONTENT "${header}")
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-isystem${PROJECT_BINARY_DIR}/mended>)
