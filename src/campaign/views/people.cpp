#include "campaign/views/people.hpp"

#include "campaign/views/viewing.hpp"
#include "geoscape/human/bonds.hpp"
#include "geoscape/theatre/theatre.hpp"

namespace lw::campaign {
namespace {

PersonView viewOfPerson(const geoscape::Theatre& theatre, const geoscape::Soldier& soldier) {
    const geoscape::HumanBase* base = theatre.humans.bases.ownerOf(soldier.id);
    geoscape::Stores stores = base ? base->stores() : geoscape::Stores();
    const rules::Loadout kit = soldier.kit.empty() ? theatre.humans.armoury.draw(soldier, stores) : soldier.kit;
    PersonView view{.id = soldier.id,
                    .name = soldier.name,
                    .persona = soldier.persona,
                    .armour = rules::armourLookOf(kit),
                    .kg = rules::kgOf(kit),
                    .skills = {{soldier.aim, soldier.nerve, soldier.stealth}},
                    .ceilings = soldier.ceilings,
                    .form = soldier.form(theatre.now(), *theatre.setting.rules),
                    .qualities = soldier.qualities,
                    .perksSettled = soldier.perksSettled,
                    .grievesUntil =
                        soldier.grievesUntil > theatre.now() ? std::optional(soldier.grievesUntil) : std::nullopt,
                    .medals = soldier.medals,
                    .diary = soldier.diary};
    for (const geoscape::SoldierId id : friendsOf(soldier)) {
        if (const geoscape::Soldier* mate = theatre.humans.findSoldier(id)) {
            view.friends.push_back({id, mate->name});
        }
    }
    for (const rules::Role role : allOf<rules::Role>()) {
        view.promise[role] = promiseOf(soldier, role);
    }
    for (const geoscape::Prisoner& prisoner : theatre.humans.prisoners) {
        view.takenAt = prisoner.soldier.id == soldier.id ? prisoner.takenAt : view.takenAt;
    }
    return view;
}

} // namespace

People peopleOf(const geoscape::Theatre& theatre) {
    People people{.memorial = theatre.humans.log.memorial, .soldiersLost = theatre.humans.log.soldiersLost};
    forEachSoldier(theatre.humans,
                   [&](const geoscape::Soldier& soldier) { people.serving.push_back(viewOfPerson(theatre, soldier)); });
    for (const geoscape::Soldier& candidate : theatre.humans.recruiter.candidates) {
        people.candidates.push_back(viewOfPerson(theatre, candidate));
    }
    return people;
}

} // namespace lw::campaign
