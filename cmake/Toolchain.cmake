# Compiler settings for the whole tree.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# A fused multiply-add rounds once where two instructions round twice, so contraction would make a campaign depend
# on the compiler and the processor. For the same reason -ffast-math must never be used.
set(LONGWATCH_FLOATING_POINT -ffp-contract=off -fno-math-errno)
add_compile_options(${LONGWATCH_FLOATING_POINT})

# The launcher is part of every command, so it is settled when the build folder is made. A ccache that was found only
# later would have everything compiled again.
if(NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    find_program(CCACHE ccache)
    if(CCACHE)
        set(launcher ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
    endif()
    set(CMAKE_CXX_COMPILER_LAUNCHER "${launcher}" CACHE STRING "What runs the compiler")
endif()

if(EMSCRIPTEN)
    # The library's flag is for std::jthread. No thread is started, since that would need special headers of the host.
    add_compile_options(-fwasm-exceptions -sSUPPORT_LONGJMP=wasm -msimd128 $<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>
                        $<$<COMPILE_LANGUAGE:CXX>:-include${PROJECT_SOURCE_DIR}/packaging/web/pointer_iterators.h>)
    # A link at -O2 would run Binaryen, and the one that conda-forge gives this Emscripten is too old for it.
    add_link_options(-O1 -fwasm-exceptions -lembind -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0 -sSTACK_SIZE=8MB
                     -sINITIAL_HEAP=192MB -sALLOW_MEMORY_GROWTH
                     # SDL calls the last two without declaring them.
                     -sEXPORTED_RUNTIME_METHODS=FS,callMain,autoResumeAudioContext,dynCall)
endif()

if(LONGWATCH_SANITIZE)
    set(LONGWATCH_SANITIZERS -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${LONGWATCH_SANITIZERS} -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
    add_link_options(${LONGWATCH_SANITIZERS})
endif()

if(LONGWATCH_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
    # The edits come from our own mutators, and tracing comparisons would take most of the time.
    add_compile_options(-fno-sanitize-coverage=trace-cmp,stack-depth)
endif()

set(LONGWATCH_WARNINGS
    -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Wcast-qual
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wdouble-promotion -Wformat=2
    # Designated initialisers leave out what keeps its default.
    -Wno-missing-field-initializers
    $<$<BOOL:${LONGWATCH_WERROR}>:-Werror>)
