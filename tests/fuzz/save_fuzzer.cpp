/// An input is a whole file if it starts like one, and otherwise a body, which is sealed with a good checksum.
#include "earth/atlas.hpp"
#include "rules/ruleset.hpp"
#include "support/fuzz/libfuzzer.hpp"
#include "support/fuzz/saves.hpp"

#include <tuple>

using namespace lw::test;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const auto rules = lw::rules::loadRuleset(lw::dataFolder()).value();
    static const auto atlas = lw::earth::Atlas::load(lw::dataFolder() / "earth").value();
    const std::string_view input = textIn(data, size);
    std::ignore = loadAndPlayOn({*rules, atlas}, input.starts_with('\x89') ? std::string(input) : sealedAsSave(input));
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    lw::Random random({seed}, "fuzz");
    const std::string_view input = textIn(data, size);
    if (random.chance(0.05)) {
        return LLVMFuzzerMutate(data, size, room);
    }
    const auto envelope = lw::save::openEnvelope(input);
    const std::string body = envelope.and_then(&lw::save::Envelope::body).value_or(std::string(input));
    if (envelope && random.chance(0.1)) {
        const std::string summary = withAlteredWord(envelope->summary, random);
        return putInto(data, room, lw::save::seal(envelope->kind, summary, body));
    }
    return putInto(data, room, withAlteredWord(body, random));
}
