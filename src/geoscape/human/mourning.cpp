#include "geoscape/human/mourning.hpp"

#include "geoscape/human/bonds.hpp"

namespace lw::geoscape {
namespace {

constexpr std::size_t entriesOnMemorial = 8;

std::string friendLeftBy(const Humans& humans, const Soldier& soldier, const std::vector<Soldier>& dead) {
    for (const SoldierId mate : friendsOf(soldier)) {
        if (const Soldier* living = humans.findSoldier(mate);
            living && std::ranges::count(dead, mate, &Soldier::id) == 0) {
            return living->name;
        }
    }
    return "";
}

void enterOnMemorial(CampaignLog& log, const Soldier& soldier, Death death, earth::Position place,
                     std::string friendLeft, const GeoContext& context) {
    const auto rank = context.rules().rankAt(soldier.experience());
    Fallen fallen{soldier.name,
                  soldier.role,
                  soldier.experience(),
                  soldier.battles(),
                  soldier.kills(),
                  context.now(),
                  death,
                  context.setting.cityNear(place),
                  rank ? rank->id : "",
                  soldier.persona,
                  soldier.qualities.scars(),
                  rules::armourLookOf(soldier.kit),
                  soldier.medals,
                  epitaphOf(death, soldier.battles(), soldier.kills(), soldier.timesDone(rules::Deed::SavedMate),
                            std::move(friendLeft))};
    fallen.epitaph.place = fallen.place;
    log.diarist.word(fallen.epitaph, soldier, context.rules().people);
    const auto last = std::span(soldier.diary).last(std::min(entriesOnMemorial, soldier.diary.size()));
    fallen.diary.assign(last.begin(), last.end());
    log.remember(std::move(fallen));
}

} // namespace

DiaryEntry epitaphOf(Death death, int battles, int kills, int saves, std::string friendLeft) {
    using enum rules::Deed;
    constexpr int manyKills = 10;
    constexpr int manyBattles = 8;
    if (death == Death::AsPrisoner) {
        return {EpitaphCaptive};
    }
    if (death == Death::InBattle && battles <= 1) {
        return {EpitaphRecruit};
    }
    if (saves > 2) {
        return {.deed = EpitaphSaver, .count = saves};
    }
    if (!friendLeft.empty()) {
        return {EpitaphFriend, std::move(friendLeft)};
    }
    if (kills >= std::max(manyKills, battles)) {
        return {.deed = EpitaphKiller, .count = kills};
    }
    if (death != Death::InBattle) {
        return {death == Death::WithBase ? EpitaphBase : EpitaphAircraft};
    }
    return {.deed = battles >= manyBattles ? EpitaphVeteran : EpitaphPlain, .count = battles};
}

bool grieve(Soldier& soldier, SoldierId dead, GameTime until) {
    const bool bond = cutTie(soldier, dead);
    if (bond) {
        soldier.grievesUntil = until;
    }
    return bond;
}

void mourn(Humans& humans, const std::vector<Soldier>& dead, Death death, earth::Position place,
           const GeoContext& context) {
    for (const Soldier& lost : dead) {
        enterOnMemorial(humans.log, lost, death, place, friendLeftBy(humans, lost, dead), context);
    }
    for (const Soldier& lost : dead) {
        forEachSoldier(humans, [&](Soldier& soldier) {
            if (std::ranges::count(dead, soldier.id, &Soldier::id) == 0 &&
                grieve(soldier, lost.id, context.now() + context.rules().people.soldiering.grief)) {
                ++soldier.deeds[rules::Deed::Bereaved];
                humans.log.diarist.write({.deed = rules::Deed::Bereaved, .other = lost.name, .time = context.now()},
                                         soldier, context.rules().people);
            }
        });
    }
}

} // namespace lw::geoscape
