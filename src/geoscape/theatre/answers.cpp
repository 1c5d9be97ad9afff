#include "geoscape/theatre/answers.hpp"

#include "geoscape/theatre/clues.hpp"
#include "geoscape/theatre/wardens.hpp"

namespace lw::geoscape {
namespace {

void changeBlocs(Theatre& theatre, Ref<rules::BlocRule> asker, const rules::RequestOption& option) {
    constexpr double mostDues = 3;
    const double persuasion = theatre.humans.research.factor(rules::Bonus::Diplomacy);
    const auto felt = [&](double panic) { return panic < 0 ? panic * persuasion : panic; };
    if (option.returnsBloc) {
        theatre.blocs.rejoin(asker, theatre.context());
    }
    theatre.blocs.changeAll(felt(option.panicAll));
    if (Bloc* bloc = theatre.blocs.find(asker)) {
        bloc->changePanic(felt(option.panic));
        bloc->dues = std::clamp(bloc->dues + option.funding, 0.0, mostDues);
        bloc->plagueDays = option.curesPlague ? 0 : bloc->plagueDays;
    }
}

void changeFirstBase(Humans& humans, const rules::RequestOption& option, GameTime now) {
    HumanBase& base = humans.bases.front();
    for (const rules::Staff staff : allOf<rules::Staff>()) {
        base.changeStaff(staff, std::clamp(option.staff[staff], -base.staff(staff), 0));
    }
    for (const rules::Staff staff : allOf<rules::Staff>()) {
        const int freeBeds = std::max(0, base.facilities().total(&rules::FacilityType::beds) - base.taken().beds);
        base.changeStaff(staff, std::clamp(option.staff[staff], 0, freeBeds));
    }
    base.stores().add(option.gives);
    std::ranges::for_each(option.takes, [&](const rules::Stock& stock) { base.stores().take(stock); });
    base.switchRadarOff(now + option.radarOff);
    if (const Soldier* lent = soldierToLend(humans, now); lent && option.soldierAway > Duration{}) {
        std::ranges::find(base.soldiers(), lent->id, &Soldier::id)->fitAt = now + option.soldierAway;
    }
}

void changeTheWar(Theatre& theatre, const rules::RequestOption& option) {
    Humans& humans = theatre.humans;
    HumanBase& base = humans.bases.front();
    theatre.overmind.changeDesign(option.design);
    if (option.guardsAgainst) {
        humans.council.guardedUntil[option.guardsAgainst->id] = theatre.now() + option.guard;
    }
    if (option.betraysBase) {
        theatre.overmind.observeBase(base.position());
        base.secrecy().foundAt = theatre.now();
    }
    if (option.namesOperation) {
        nameOperationNear(theatre, base.position(), ClueSource::Report);
    }
    const auto& wardens = theatre.setting.rules->wardens;
    const auto trailTo = [&](const rules::WardenRule& warden) {
        const auto& files = humans.analysts.wardens();
        const auto file = std::ranges::find(files, Ref(warden), &WardenFile::warden);
        if (file == files.end()) {
            return 0.0;
        }
        return file->trail < 1 && !file->fallen ? file->trail : -1;
    };
    if (option.trail > 0 && !wardens.empty()) {
        followTrail(theatre, *std::ranges::max_element(wardens, {}, trailTo), option.trail);
    }
}

} // namespace

const Soldier* soldierToLend(const Humans& humans, GameTime now) {
    const std::vector<const Soldier*> present = humans.bases.front().garrison(now);
    return present.empty() ? nullptr : std::ranges::max(present, {}, &Soldier::experience);
}

void answerRequest(Theatre& theatre, const Request& request, const rules::RequestOption& option) {
    CouncilBusiness& council = theatre.humans.council;
    council.restingUntil[request.rule->id] = theatre.now() + request.rule->rest;
    changeBlocs(theatre, request.bloc, option);
    changeFirstBase(theatre.humans, option, theatre.now());
    if (option.takesCaptive) {
        theatre.humans.giveUpCaptive();
    }
    changeTheWar(theatre, option);
    std::erase_if(council.requests, [rule = request.rule](const Request& each) { return each.rule == rule; });
}

} // namespace lw::geoscape
