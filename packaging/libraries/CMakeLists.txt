# The libraries of a package that carries its own, as static targets with the names that cmake/SystemLibraries.cmake
# gives. Only the parts that the game calls are compiled.

enable_language(C)
set(from ${LONGWATCH_LIBRARY_SOURCES})
set(CMAKE_UNITY_BUILD OFF)
set(CMAKE_POLICY_DEFAULT_CMP0048 NEW)
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
set(BUILD_SHARED_LIBS OFF)
set(UTF8CPP_INCLUDE_DIR ${from}/include/utf8cpp PARENT_SCOPE)
add_compile_options(-w)

# library(<name> <folder> HEADERS <folders...> SOURCES <patterns...> [DEFINE <macros...>] [LINK <targets...>])
function(library name folder)
    cmake_parse_arguments(PARSE_ARGV 2 its "" "" "HEADERS;SOURCES;DEFINE;LINK")
    list(TRANSFORM its_HEADERS PREPEND ${from}/${folder}/)
    list(TRANSFORM its_SOURCES PREPEND ${from}/${folder}/)
    file(GLOB sources ${its_SOURCES})
    string(REPLACE "::" "-" target ${name})
    add_library(${target}-built STATIC ${sources})
    add_library(${name} ALIAS ${target}-built)
    target_include_directories(${target}-built SYSTEM PUBLIC ${its_HEADERS})
    target_compile_definitions(${target}-built PRIVATE ${its_DEFINE})
    target_link_libraries(${target}-built PUBLIC ${its_LINK})
endfunction()

add_library(headers INTERFACE)
target_include_directories(headers SYSTEM INTERFACE ${from}/include)
target_compile_definitions(headers INTERFACE BOOST_ALL_NO_LIB BOOST_NO_CXX98_FUNCTION_BASE BOOST_NO_AUTO_PTR)
foreach(name tl::expected CLI11::CLI11 nlohmann_json::nlohmann_json)
    add_library(${name} ALIAS headers)
endforeach()

library(fmt::fmt fmt HEADERS include SOURCES src/format.cc)
library(tinyxml2::tinyxml2 tinyxml2 HEADERS . SOURCES tinyxml2.cpp)
library(ZLIB::ZLIB zlib HEADERS . SOURCES adler32.c *compr*.c crc32.c deflate.c inf*.c trees.c zutil.c)
library(Boost::serialization boost/libs/serialization/src LINK headers
    SOURCES archive_exception.cpp basic_*archive.cpp basic_*serializer*.cpp basic_text_?primitive.cpp codecvt_null.cpp
            extended_type_info*.cpp text_?archive.cpp void_cast.cpp)
library(Boost::locale boost/libs/locale/src LINK headers
    SOURCES encoding/codepage.cpp shared/ids.cpp shared/message.cpp shared/mo_lambda.cpp
    DEFINE $<$<NOT:$<BOOL:${WIN32}>>:BOOST_LOCALE_WITH_ICONV>)
library(GTest::gmock_main googletest HEADERS googletest googletest/include googlemock googlemock/include
    SOURCES googletest/src/gtest-all.cc googlemock/src/gmock-all.cc googlemock/src/gmock_main.cc)

foreach(part SHARED TEST HAPTIC HIDAPI JOYSTICK POWER SENSOR VULKAN KMSDRM JACK ESD ARTS NAS SNDIO LIBSAMPLERATE)
    set(SDL_${part} OFF)
endforeach()
set(SDL2_DISABLE_INSTALL ON)
set(SDL2_DISABLE_UNINSTALL ON)
add_subdirectory(${from}/sdl sdl SYSTEM)

if(LINUX)
    # Pango brings the desktop's own.
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(Fonts REQUIRED IMPORTED_TARGET GLOBAL freetype2 harfbuzz)
    add_library(media::harfbuzz ALIAS PkgConfig::Fonts)
else()
    foreach(part BROTLI BZIP2 HARFBUZZ PNG ZLIB)
        set(FT_DISABLE_${part} ON)
    endforeach()
    set(SKIP_INSTALL_ALL ON)
    add_subdirectory(${from}/freetype freetype SYSTEM)
    # Its own copy of zlib would clash with ours.
    target_compile_definitions(freetype PRIVATE FT_CONFIG_OPTION_SYSTEM_ZLIB)
    target_link_libraries(freetype PRIVATE ZLIB::ZLIB)
    library(media::harfbuzz harfbuzz HEADERS src SOURCES src/harfbuzz.cc LINK freetype
        DEFINE HAVE_FREETYPE HB_NO_MT HB_LEAN HB_MINI)
    target_compile_options(media-harfbuzz-built PRIVATE -Os)
endif()
library(media::ttf sdl-ttf HEADERS . SOURCES SDL_ttf.c LINK SDL2-static media::harfbuzz DEFINE TTF_USE_HARFBUZZ=1)
library(media::image sdl-image HEADERS . SOURCES IMG*.c LINK SDL2-static
    DEFINE USE_STBIMAGE LOAD_JPG LOAD_PNG LOAD_SVG SDL_IMAGE_SAVE_PNG=1 SDL_IMAGE_SAVE_JPG=0
           SDL_IMAGE_USE_COMMON_BACKEND)
library(media::mixer sdl-mixer HEADERS include src src/codecs SOURCES src/*.c src/codecs/load_*.c LINK SDL2-static)

set(INSTALL_DOCS OFF)
set(BUILD_TESTING OFF)
add_subdirectory(${from}/ogg ogg SYSTEM)
library(media::vorbis vorbis HEADERS include lib LINK ogg
    SOURCES lib/bitrate.c lib/block.c lib/codebook.c lib/envelope.c lib/floor?.c lib/info.c lib/l*.c lib/m*.c lib/psy.c
            lib/re*.c lib/s*.c lib/vorbisfile.c lib/window.c)

add_library(media INTERFACE)
target_link_libraries(media INTERFACE media::ttf media::image media::mixer media::vorbis)
target_compile_definitions(media INTERFACE SDL_MAIN_HANDLED)
add_library(longwatch::media ALIAS media)
