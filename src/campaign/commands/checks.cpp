#include "campaign/commands/checks.hpp"

#include "campaign/commands/management_commands.hpp"
#include "campaign/views/viewing.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

namespace lw::campaign {

using geoscape::Craft;
using geoscape::HumanBase;
using geoscape::Theatre;

Result<const HumanBase*> ownBase(const Theatre& theatre, geoscape::BaseId id) {
    const HumanBase* base = theatre.base(id);
    return base ? Result<const HumanBase*>(base) : fail("There is no such base.");
}

Result<const Craft*> ownAircraft(const Theatre& theatre, geoscape::CraftId id) {
    const Craft* aircraft = theatre.ownerOf(id) ? theatre.find(id) : nullptr;
    return aircraft ? Result<const Craft*>(aircraft) : fail("There is no such aircraft.");
}

tl::unexpected<Error> refuse(const Craft& aircraft, std::string_view why) {
    return fail(fmt::format("{} {}.", namedAircraft(aircraft.flight()).name, why));
}

Result<> checkName(std::string_view name, std::string_view whose) {
    if (name.empty()) {
        return fail(fmt::format("{} needs a name.", whose));
    }
    if (!isUtf8(name) || std::ranges::any_of(name, [](unsigned char letter) { return letter < ' '; })) {
        return fail("The name has a character that cannot be shown.");
    }
    if (countCharacters(name) > longestName) {
        return fail(fmt::format("A name can have at most {} characters.", longestName));
    }
    return {};
}

Result<> checkCount(int count) {
    return count >= 1 && count <= rules::mostInOneOrder
               ? Result<>()
               : fail(fmt::format("Choose a number from 1 to {}.", rules::mostInOneOrder));
}

Result<> checkKnown(const Theatre& theatre, Ref<rules::TopicRule> topic) {
    if (theatre.research.knows(topic)) {
        return {};
    }
    return fail(isRevealed(theatre, topic) ? fmt::format("It needs research: {}.", topic->name) : "It needs research.");
}

Result<> checkHolds(const HumanBase& base, rules::Stock wanted) {
    if (!wanted.item) {
        return fail("There is no such item.");
    }
    const int held = base.stores().count(wanted.item);
    return held >= wanted.count ? Result<>()
                                : fail(fmt::format("{}: it takes {}, and {} has {}.", wanted.item->name, wanted.count,
                                                   base.named().name, held == 0 ? "none" : groupDigits(held)));
}

Result<> checkDestination(const Theatre& theatre, geoscape::BaseId from, geoscape::BaseId to,
                          const geoscape::Cargo& cargo) {
    return ownBase(theatre, to).and_then([&](const HumanBase* base) {
        return from == to ? fail("Choose another base.") : base->checkRoomFor(footprintOf(cargo));
    });
}

} // namespace lw::campaign
