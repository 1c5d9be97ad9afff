#include "generate/samples/format_2_values.hpp"

#include "game/game_state.hpp"
#include "rules/maps/place.hpp"
#include "rules/maps/style.hpp"

namespace lw::samples {
namespace {

std::string idText(const auto& rule) {
    return rule ? rule->id : "-";
}

std::string idsText(const auto& rules) {
    std::string text;
    for (const auto& rule : rules) {
        text += " " + rule->id;
    }
    return text;
}

void addPerson(const campaign::PersonView& person, Lines& lines) {
    const geoscape::Persona& persona = person.persona;
    lines.add("person {} '{}' from {} past {} face {} age {} taken {}", person.name, persona.nickname, persona.homeland,
              persona.past, persona.looks.face.value, persona.looks.age, timeText(person.takenAt));
    lines.add("qualities {} traits{} perks{} settled {} best-aim {:.3f}", person.name, idsText(person.qualities.traits),
              idsText(person.qualities.perks), person.perksSettled, person.ceilings[rules::Skill::Aim]);
    for (const campaign::PersonView::Friend& mate : person.friends) {
        lines.add("bond {} with {}", person.name, mate.name);
    }
    for (const std::string& medal : person.medals) {
        lines.add("medal {} {}", person.name, medal);
    }
    for (const geoscape::DiaryEntry& entry : person.diary) {
        lines.add("diary {} {} {} {} {}", person.name, timeText(entry.time), entry.line, entry.count, entry.place);
    }
}

void addDefenders(const geoscape::Humans& humans, Lines& lines) {
    for (const geoscape::Pilot& pilot : humans.aircrew.all()) {
        lines.add("pilot {} skill {:.3f} fights {} kills {} down {}", pilot.name, pilot.skill, pilot.fights,
                  pilot.kills, pilot.downAt.has_value());
    }
    for (const geoscape::Request& request : humans.council.requests) {
        lines.add("request {} of {} until {}", request.rule->id, idText(request.bloc), timeText(request.until));
    }
    for (const geoscape::Ruse& ruse : humans.ruses) {
        lines.add("ruse {} {} until {}", ruse.rule->id, placeText(ruse.place), timeText(ruse.until));
    }
    for (const geoscape::Lead& lead : humans.analysts.leads()) {
        lines.add("lead {} clues {} outcome {}", lead.id.number, lead.clues.size(),
                  lead.hindsight ? nameOf(lead.hindsight->outcome) : "-");
    }
    for (const geoscape::Transmission& heard : humans.analysts.transmissions()) {
        lines.add("transmission {} {} {}", timeText(heard.time), heard.warden->id, heard.line);
    }
}

void addPlots(const geoscape::Overmind& mind, Lines& lines) {
    const geoscape::Assets& assets = mind.assets();
    lines.add("design {:.3f} countermeasures{} wardens-fallen{}", assets.design, idsText(assets.countermeasures),
              idsText(assets.wardensFallen));
    for (const geoscape::Operation& operation : mind.operations().all()) {
        lines.add("operation {} {} stage {} setbacks {} warden {} {}", operation.id.number, operation.rule->id,
                  operation.stage, operation.setbacks, idText(operation.warden), placeText(operation.aim.place));
    }
}

void addBattle(const battle::BattleView& view, Lines& lines) {
    lines.add("place {} style {} side {}", idText(view.place), idText(view.style), view.field->side());
    for (const battle::SquadMemberView& soldier : view.soldiers) {
        lines.add("standing {} {} level {} riders {} perks{}", soldier.name, soldier.figure.unit->id,
                  soldier.figure.position.level, soldier.figure.riders, idsText(soldier.qualities.perks));
    }
    if (const auto& engagement = view.engagement) {
        lines.add("engagement {} plan {}/{}/{} alarm {}", engagement->rule->id, nameOf(engagement->plan.zone),
                  engagement->plan.objective, nameOf(engagement->plan.tempo), engagement->alarm);
        for (const battle::ObjectiveView& objective : engagement->objectives) {
            lines.add("objective {} {} people {} safe {}", objective.rule->id, nameOf(objective.status),
                      objective.peopleAlive, objective.peopleSafe);
        }
    }
}

} // namespace

void addFormat2Values(const game::Game& game, Lines& lines) {
    const campaign::People people = game.people();
    for (const auto* group : {&people.serving, &people.candidates}) {
        for (const campaign::PersonView& person : *group) {
            addPerson(person, lines);
        }
    }
    const geoscape::Theatre& theatre = game.state().campaign.theatre();
    addDefenders(theatre.humans, lines);
    addPlots(theatre.overmind, lines);
    if (game.battle() != nullptr) {
        addBattle(game.battle()->view(), lines);
    }
}

} // namespace lw::samples
