/// An input is a mod's file.
#include "support/fuzz/libfuzzer.hpp"
#include "support/fuzz/rules.hpp"

using namespace lw::test;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    for (const lw::Error& problem : problemsInMod(textIn(data, size), size % 4 != 0)) {
        if (problem.file.empty() || problem.cause.empty()) {
            throw std::logic_error("a problem lacks its file or its cause: " + problem.describe());
        }
    }
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    lw::Random random({seed}, "fuzz");
    return random.chance(0.4) ? LLVMFuzzerMutate(data, size, room)
                              : putInto(data, room, withAlteredXml(std::string(textIn(data, size)), random));
}
