#include "battle/battle.hpp"
#include "battle/location.hpp"
#include "generate/sheet/subjects.hpp"
#include "rules/maps/map_rules.hpp"
#include "ui/battlefield/art/field_projection.hpp"

#include <fmt/format.h>

namespace lw::sheet {
namespace {

using rules::SiteKind;

constexpr ui::Point thumbnail{636, 440};

void addSite(Pages& pages, const rules::Ruleset& rules, const Request& request, ui::Point pixels,
             float pixelsPerMetre) {
    const rules::BattleRules& battleRules = rules.battle;
    const Seed seed{request.seed};
    const Ref<rules::ScenarioRule> scenario = battleRules.scenarios.find(request.scenario);
    battle::BattleSetup setup = scenario ? battle::setupFor(*scenario, seed)
                                         : battle::setupFor(battleRules, request.site.value_or(SiteKind::Terror), seed);
    situate(setup, battleRules,
            {.biome = request.biome,
             .place = battleRules.maps->places.find(request.place),
             .style = battleRules.maps->styles.find(request.style),
             .weather = request.weather.value_or(rules::Weather::Clear)});
    setup.night = request.night;
    setup.ufoId = request.ufo.empty() ? setup.ufoId : request.ufo;
    const battle::Battle battle(battleRules, setup);
    battle::BattleView view = battle.view();
    battle::Field field = *view.field;
    view.field = field;

    const ui::Point centre = request.centreM.empty() ? ui::battlefield::pointOf(field.objective)
                                                     : ui::Point{request.centreM[0], request.centreM[1]};
    Random random(seed, "blasts");
    for (int blast = 0; blast < request.blasts; ++blast) {
        const battle::Vec2 offset{random.fraction() - 0.5, random.fraction() - 0.5};
        field.blast(field.clamped(onLevel(ui::battlefield::vectorOf(centre) + offset * 40, 0)), 4, 150, 0, random);
    }
    const float zoom = request.pixelsPerMetre.value_or(pixelsPerMetre);
    const std::string caption =
        fmt::format("{} {} {} {} {}", nameOf(setup.site), request.ufo, setup.place ? setup.place->id : "",
                    setup.style ? setup.style->id : "", nameOf(setup.biome));
    const int cutAt = request.cutAt.value_or(setup.isUnderground() ? 0 : ui::battlefield::Cutaway::whole);
    pages.add(view, {caption, ui::Rect::around(centre, pixels.x / zoom, pixels.y / zoom), zoom, cutAt});
}

} // namespace

void showPlaces(Pages& pages, const rules::Ruleset& rules, const Request& request) {
    for (const rules::PlaceRule& place : rules.battle.maps->places) {
        if (request.wants(place.id)) {
            Request one = request;
            one.place = place.id;
            addSite(pages, rules, one, thumbnail, 7);
        }
    }
}

void showStyles(Pages& pages, const rules::Ruleset& rules, const Request& request) {
    for (const rules::StyleRule& style : rules.battle.maps->styles) {
        if (request.wants(style.id)) {
            Request one = request;
            one.style = style.id;
            addSite(pages, rules, one, thumbnail, 9);
        }
    }
}

void showUfos(Pages& pages, const rules::Ruleset& rules, const Request& request) {
    for (const rules::PrefabRule& hull : rules.battle.maps->prefabs) {
        if (hull.kind == rules::PrefabKind::Ufo && !hull.uses.empty() && request.wants(hull.id)) {
            Request one = request;
            const std::string& use = hull.uses.front();
            one.ufo = use.substr(use.find('-') + 1);
            one.site = request.site.value_or(SiteKind::Crash);
            addSite(pages, rules, one, thumbnail, 10);
        }
    }
}

void showSite(Pages& pages, const rules::Ruleset& rules, const Request& request) {
    addSite(pages, rules, request, {1600, 1000}, 20);
}

} // namespace lw::sheet
