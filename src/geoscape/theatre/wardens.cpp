#include "geoscape/theatre/wardens.hpp"

#include "core/find.hpp"

namespace lw::geoscape {
namespace {

const Site* lairOf(const Sites& sites, const rules::WardenRule& warden) {
    return findOrNull(sites, true, [&](const Site& site) { return site.lair && site.warden == Ref(warden); });
}

/// It moves house after each raid.
earth::Position placeForLair(const rules::WardenRule& warden, const GeoContext& context) {
    Random random = context.luck("lair");
    const Degrees course{random.between(0, 360)};
    const earth::Position place = earth::travel(warden.lair, course, Km{random.between(0, 700)});
    return context.sky.isLand(place) ? place : warden.lair;
}

void fell(Theatre& theatre, const rules::WardenRule& warden, earth::Position place) {
    theatre.humans.analysts.fileOn(warden).fallen = true;
    theatre.humans.analysts.hear(warden, rules::WardenCue::Fell, place, theatre.context());
    theatre.overmind.loseWarden(warden);
    if (const Site* lair = lairOf(theatre.sites, warden)) {
        theatre.sites.remove(lair->id, theatre.humans.bases, theatre);
    }
}

} // namespace

Ref<rules::WardenRule> wardenPresentAt(const Theatre& theatre, const Site& site) {
    return site.warden && (site.lair || theatre.overmind.assets().canAppear(*site.warden, theatre.now()))
               ? site.warden
               : MaybeRef<rules::WardenRule>();
}

void followTrail(Theatre& theatre, const rules::WardenRule& warden, double amount) {
    WardenFile& file = theatre.humans.analysts.fileOn(warden);
    file.trail = std::min(1.0, file.trail + amount * theatre.humans.research.factor(rules::Bonus::Tracking));
    if (file.trail < 1 || file.fallen || lairOf(theatre.sites, warden)) {
        return;
    }
    const GeoContext context = theatre.context();
    const earth::Position place = placeForLair(warden, context);
    theatre.sites.open({.kind = rules::SiteKind::Outpost,
                        .position = place,
                        .crew = context.rules().plotting.lairCrew,
                        .warden = warden,
                        .lair = true},
                       context);
    theatre.humans.analysts.hear(warden, rules::WardenCue::Cornered, place, context);
}

void settleWarden(Theatre& theatre, Ref<rules::WardenRule> warden, const Site& site, const Aftermath& aftermath,
                  const std::string& fallen) {
    const rules::GeoRules& rules = *theatre.setting.rules;
    Analysts& analysts = theatre.humans.analysts;
    if (!warden) {
        if (const auto local = rules.wardenOf(site.position); local && !aftermath.captives.empty()) {
            followTrail(theatre, *local, rules.plotting.trailOfCaptive);
        }
        return;
    }
    ++analysts.fileOn(*warden).meetings;
    if (aftermath.wardenFell) {
        fell(theatre, *warden, site.position);
        return;
    }
    const rules::WardenCue unbloodied = aftermath.won ? rules::WardenCue::Fled : rules::WardenCue::Won;
    analysts.hear(*warden, fallen.empty() ? unbloodied : rules::WardenCue::Killed, site.position, theatre.context(),
                  fallen);
    if (aftermath.won || site.lair) {
        theatre.overmind.onWardenFled(*warden);
    }
    if (site.lair) {
        analysts.fileOn(*warden).trail /= 2;
    } else {
        followTrail(theatre, *warden, aftermath.won ? rules.plotting.trailOfFlight : rules.plotting.trailOfFoil);
    }
}

} // namespace lw::geoscape
