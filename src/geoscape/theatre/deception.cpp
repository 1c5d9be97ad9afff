#include "geoscape/theatre/deception.hpp"

namespace lw::geoscape {
namespace {

/// As if an aircraft had been seen flying home to it.
void giveFalseBearing(earth::Position place, Beliefs& beliefs, Random random) {
    const Degrees course{random.between(0, 360)};
    const earth::Position from = earth::travel(place, course, Km{random.between(800, 2000)});
    beliefs.noteBearing(from, earth::bearing(from, place));
}

} // namespace

void beginRuse(const rules::RuseRule& rule, earth::Position place, Humans& humans, Beliefs& beliefs,
               const GeoContext& context) {
    const GameTime until = context.now() + rule.lasts;
    humans.ruses.push_back({rule, place, until});
    if (rule.takesCaptive) {
        humans.giveUpCaptive();
    }
    for (HumanBase& base : humans.bases) {
        if (rule.silencesBase && base.position() == place) {
            base.switchRadarOff(until);
            base.secrecy().silentUntil = until;
            base.secrecy().silentExposure = rule.exposure;
        } else if (rule.namesBase) {
            constexpr Km doorstep{100};
            base.secrecy().foundAt =
                earth::isWithin(base.position(), place, doorstep) ? std::optional(context.now()) : std::nullopt;
        }
    }
    if (rule.namesBase) {
        beliefs.noteBase(place);
    }
    for (int i = 0; i < rule.losses; ++i) {
        beliefs.noteLoss(place);
    }
    beliefs.fadeHabits(1 - rule.doubt);
}

void playRuses(Humans& humans, Beliefs& beliefs, const GeoContext& context) {
    // The analysts allow for a false bearing's drowning a true one.
    constexpr double tracesKept = 0.93;
    std::uint64_t key = 0;
    for (const Ruse& ruse : humans.ruses) {
        if (ruse.until <= context.now()) {
            context.post({.kind = NoticeKind::RuseEnded, .place = ruse.place, .subject = ruse.rule});
        } else if (ruse.rule->posesAsBase) {
            giveFalseBearing(ruse.place, beliefs, context.luck("ruses", ++key));
            std::ranges::for_each(humans.bases, [](HumanBase& base) { base.secrecy().traces *= tracesKept; });
        }
    }
    std::erase_if(humans.ruses, [&](const Ruse& ruse) { return ruse.until <= context.now(); });
}

} // namespace lw::geoscape
