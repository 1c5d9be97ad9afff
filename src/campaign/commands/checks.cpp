#include "campaign/commands/checks.hpp"

#include "campaign/commands/management_commands.hpp"
#include "core/text.hpp"

namespace lw::campaign {

using geoscape::Craft;
using geoscape::HumanBase;
using geoscape::Theatre;

CheckResult<const HumanBase*> ownBase(const Theatre& theatre, geoscape::BaseId id) {
    const HumanBase* base = theatre.humans.bases.find(id);
    return base ? CheckResult<const HumanBase*>(base) : refuse(Problem::NoSuchBase);
}

CheckResult<const Craft*> ownAircraft(const Theatre& theatre, geoscape::CraftId id) {
    const Craft* aircraft = theatre.humans.bases.ownerOf(id) ? theatre.find(id) : nullptr;
    return aircraft ? CheckResult<const Craft*>(aircraft) : refuse(Problem::NoSuchAircraft);
}

tl::unexpected<Refusal> refuse(const Craft& aircraft, AircraftRefusal::Why why) {
    return refuse(AircraftRefusal{labelOf(aircraft.flight()), why});
}

Verdict checkName(std::string_view name, Problem ifEmpty) {
    if (name.empty()) {
        return refuse(ifEmpty);
    }
    if (!isUtf8(name) || std::ranges::any_of(name, [](unsigned char letter) { return letter < ' '; })) {
        return refuse(Problem::NameUnprintable);
    }
    if (countCharacters(name) > longestName) {
        return refuse(OverLimit{OverLimit::Of::NameLength, longestName});
    }
    return {};
}

Verdict checkCount(int count) {
    return count >= 1 && count <= rules::mostInOneOrder
               ? Verdict()
               : refuse(OverLimit{OverLimit::Of::Count, rules::mostInOneOrder});
}

Verdict checkKnown(const Theatre& theatre, Ref<rules::TopicRule> topic) {
    if (theatre.humans.research.knows(topic)) {
        return {};
    }
    return refuse(NeedsResearch{theatre.humans.isRevealed(topic) ? topic : Ref<rules::TopicRule>()});
}

Verdict checkHolds(const HumanBase& base, rules::Stock wanted) {
    if (!wanted.item) {
        return refuse(Problem::NoSuchItem);
    }
    const int held = base.stores().count(wanted.item);
    return held >= wanted.count ? Verdict() : refuse(TooFewInStock{base.label(), wanted, held});
}

Verdict checkDestination(const Theatre& theatre, geoscape::BaseId from, geoscape::BaseId to,
                         const geoscape::Cargo& cargo) {
    return ownBase(theatre, to).and_then([&](const HumanBase* base) {
        return from == to ? refuse(Problem::SameBase) : verdictOf(base->checkRoomFor(footprintOf(cargo)));
    });
}

} // namespace lw::campaign
