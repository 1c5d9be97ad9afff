#include "geoscape/theatre/countermeasures.hpp"

namespace lw::geoscape {

std::vector<Ref<rules::CountermeasureRule>> countermeasuresInForce(const Theatre& theatre) {
    std::vector<Ref<rules::CountermeasureRule>> measures = theatre.overmind.assets().countermeasures;
    std::erase_if(measures, [&](Ref<rules::CountermeasureRule> measure) {
        return theatre.humans.research.hasTopicWith(&rules::TopicRule::overcomes, measure);
    });
    return measures;
}

std::vector<Ref<rules::CountermeasureRule>> countermeasuresOnTheGround(const Theatre& theatre, bool night) {
    std::vector<Ref<rules::CountermeasureRule>> measures = countermeasuresInForce(theatre);
    std::erase_if(measures, [&](Ref<rules::CountermeasureRule> measure) {
        return !measure->ground || (measure->against == rules::Habit::NightRaids && !night);
    });
    return measures;
}

rules::Handling handlingOfUfos(const Theatre& theatre) {
    rules::Handling handling;
    for (const Ref<rules::CountermeasureRule> measure : countermeasuresInForce(theatre)) {
        handling.combine(measure->air);
    }
    return handling;
}

void refitUfos(Theatre& theatre) {
    std::optional<rules::Handling> handling;
    theatre.overmind.forEachUfo([&](Craft& ufo) {
        handling = handling ? handling : handlingOfUfos(theatre);
        ufo.flight().handling = *handling;
    });
}

void announceCountermeasures(Theatre& theatre, std::span<const Ref<rules::CountermeasureRule>> before) {
    const std::span now(theatre.overmind.assets().countermeasures);
    const auto announce = [&](auto listed, auto others, NoticeKind kind) {
        for (const Ref<rules::CountermeasureRule> measure : listed) {
            if (std::ranges::count(others, measure) == 0) {
                theatre.context().post({.kind = kind, .subject = measure});
            }
        }
    };
    announce(before, now, NoticeKind::CountermeasureLapsed);
    announce(now, before, NoticeKind::CountermeasureSeen);
}

} // namespace lw::geoscape
