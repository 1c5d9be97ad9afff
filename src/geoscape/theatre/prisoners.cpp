#include "geoscape/theatre/prisoners.hpp"

#include "geoscape/human/mourning.hpp"
#include "geoscape/theatre/engagements.hpp"

namespace lw::geoscape {
namespace {

bool isLocated(const Theatre& theatre, const Prisoner& prisoner) {
    return std::ranges::count(theatre.sites, prisoner.soldier.id, &Site::prisoner) > 0;
}

} // namespace

bool canFreePrisoners(const rules::GeoRules& rules) {
    return std::ranges::any_of(rules.engagements, [](const rules::EngagementTerms& terms) {
        return std::ranges::any_of(terms.occasions, &rules::Occasion::holdsPrisoner);
    });
}

void lookForPrisoner(Theatre& theatre, Site& site) {
    const rules::GeoRules& rules = *theatre.setting.rules;
    const auto prisoner = std::ranges::find_if(theatre.humans.prisoners, [&](const Prisoner& each) {
        return theatre.now() - each.takenAt >= rules.people.soldiering.movedAfter && !isLocated(theatre, each);
    });
    if (prisoner == theatre.humans.prisoners.end() || site.prisoner || site.needsNoBattle(rules.campaign) ||
        !Random({mixBits(theatre.setting.setup.seed.value) + site.id.number}, "prisoner")
             .chance(rules.people.soldiering.aboardChance)) {
        return;
    }
    site.prisoner = prisoner->soldier.id;
    if (engagementFor(theatre, site)) {
        theatre.context().post({.kind = NoticeKind::PrisonerFound,
                                .place = site.position,
                                .site = site.label(),
                                .subject = ProperName{prisoner->soldier.name}});
    } else {
        site.prisoner.reset();
    }
}

void losePrisoners(Theatre& theatre) {
    std::vector<Prisoner>& prisoners = theatre.humans.prisoners;
    for (std::size_t i = prisoners.size(); i-- > 0;) {
        if (theatre.now() - prisoners[i].takenAt >= theatre.setting.rules->people.soldiering.heldFor &&
            !isLocated(theatre, prisoners[i])) {
            const Prisoner lost = std::move(prisoners[i]);
            prisoners.erase(prisoners.begin() + static_cast<std::ptrdiff_t>(i));
            mourn(theatre.humans, {lost.soldier}, Death::AsPrisoner, lost.place, theatre.context());
            theatre.context().post({.kind = NoticeKind::PrisonerDied, .subject = ProperName{lost.soldier.name}});
        }
    }
}

} // namespace lw::geoscape
