#include "ui/screens/battle/squad_debriefing.hpp"

#include "core/find.hpp"
#include "rules/ruleset.hpp"
#include "ui/battlefield/words.hpp"
#include "ui/kit/widgets/widgets.hpp"
#include "ui/screens/common/people.hpp"
#include "ui/screens/common/words.hpp"
#include "words/diary.hpp"
#include "words/figures.hpp"

namespace lw::ui::battlefield {
namespace {

constexpr float momentFace = 56;

/// With the scars that the battle has left, and without colour if the soldier is lost.
std::optional<Sitter> faceAfter(geoscape::SoldierId id, const FieldScene& scene, const geoscape::Spoils& spoils,
                                const battle::BattleResult& result) {
    const SquadMemberView* soldier = findOrNull(scene.view.soldiers, id.number, &SquadMemberView::tag);
    std::optional<Sitter> sitter = soldier ? scene.faceOf(*soldier) : std::nullopt;
    if (!sitter) {
        return scene.looks.contains(id.number)
                   ? std::optional(Sitter{.looks = scene.looks.at(id.number), .fallen = spoils.notFreed == id})
                   : std::nullopt;
    }
    sitter->fallen = findOrNull(result.soldiers, id.number, &battle::SoldierResult::tag)->fate == battle::Fate::Dead &&
                     std::ranges::count(spoils.taken, id) == 0;
    if (const auto* survivor = findOrNull(spoils.survivors, id, &geoscape::Spoils::Survivor::soldier)) {
        for (const rules::Scar scar : survivor->gained.scars()) {
            sitter->scars[scar] = true;
        }
    }
    return sitter;
}

void takeMoment(Ui& ui, Rect& area, const Text& words, const std::optional<Sitter>& sitter) {
    const float height = paragraphHeight(ui, area.w - momentFace - 12, words);
    Rect line = area.takeTop(std::max(momentFace, height), 10);
    const Rect picture = line.takeLeft(momentFace, 12);
    if (sitter) {
        face(ui, picture, *sitter);
    }
    paragraph(ui, line.inset(0, (line.h - height) / 2), words);
}

Text lessonsOf(const geoscape::Spoils::Survivor& survivor) {
    std::vector<Text> lessons;
    for (const rules::Skill skill : allOf<rules::Skill>()) {
        if (survivor.learnt[skill] >= 0.005) {
            // TRANSLATORS: A skill has grown by so many points.
            lessons.push_back(tr("{skill} +{points}", {{"skill", skillName(skill)},
                                                       {"points", showDecimal(100 * survivor.learnt[skill], 0)}}));
        }
    }
    return joined(lessons, ", ");
}

void showSoldierResult(Ui& ui, Rect area, const battle::SoldierResult& soldier, bool taken,
                       const geoscape::Spoils::Survivor* survivor) {
    constexpr PerEnum<battle::Fate, Phrase> fates{
        {phraseIn("soldier", "Unhurt"), phraseIn("soldier", "Wounded"), phraseIn("soldier", "Dead")}};
    constexpr PerEnum<battle::Fate, Colour> colours{{palette::muted, palette::warning, palette::danger}};
    ui.touch(area, {.tip = joined({tr("The shots that hit, the aliens that they killed, and how the soldier fared."),
                                   survivor ? lessonsOf(*survivor) : Text()},
                                  "\n")});

    Rect top = area.takeTop(area.h / 2);
    // The wound may be from an earlier stage of the battle.
    const bool laidUp = survivor != nullptr && survivor->hospital > Duration{};
    const battle::Fate fared = laidUp ? battle::Fate::Wounded : soldier.fate;
    const Text fate = taken ? trc("soldier", "Taken alive") : translate(fates[fared]);
    label(ui, top.takeRight(textWidth(ui, fate, Type::SmallStrong) + 1, space::small), fate,
          {Type::SmallStrong, colours[fared]});
    label(ui, top, shownName(soldier), {Type::SmallStrong});
    const Text tally = joined(
        {trn("{count} hit", "{count} hits", soldier.hits), trn("{count} kill", "{count} kills", soldier.kills)}, ", ");
    if (survivor) {
        const Text note =
            laidUp ? tr("{time} in hospital", {{"time", showSpan(survivor->hospital)}}) : lessonsOf(*survivor);
        // Where the two do not fit, they shrink alike.
        const float wanted = textWidth(ui, note, Type::Small) + 1;
        const float share = wanted / (wanted + textWidth(ui, tally, Type::Small));
        label(ui, area.takeRight(std::min(wanted, share * (area.w - space::small)), space::small), note,
              {Type::Small, laidUp ? palette::warning : palette::good});
    }
    label(ui, area, tally, {Type::Small, palette::muted});
}

void takeHonours(Ui& ui, Rect& area, const rules::PeopleRules& rules, const geoscape::Spoils::Survivor& survivor,
                 bool choosesPerk) {
    const auto takeNews = [&](const Text& news, Colour colour, const Text& tip) {
        const Rect line = area.takeTop(lineHeight(Type::Small), 2);
        ui.touch(line, {.tip = tip});
        label(ui, line, news, {Type::Small, colour});
    };
    for (const Ref<rules::TraitRule> trait : survivor.gained.traits) {
        takeNews(tr("New trait: {trait}", {{"trait", shownName(*trait)}}), lw::ui::colourOf(*trait),
                 textOf(*trait, trait->description));
    }
    for (const std::string& id : survivor.medals) {
        const rules::MedalRule& medal = *rules.medals.find(id);
        takeNews(tr("Medal: {medal}", {{"medal", shownName(medal)}}), palette::guide, textOf(medal, medal.description));
    }
    if (survivor.promotion) {
        takeNews(tr("Promoted to {rank}", {{"rank", shownName(*survivor.promotion)}}), palette::good,
                 choosesPerk ? tr("The perk can be changed until the soldier's next battle.") : Text());
    }
}

} // namespace

void SquadDebriefing::takePerks(Ui& ui, Rect& area, BattleHost& host, const geoscape::Spoils::Survivor& survivor) {
    for (const Ref<rules::PerkRule> usual : survivor.gained.perks) {
        Ref<rules::PerkRule>& chosen = chosen_.try_emplace({survivor.soldier, usual->promotion}, usual).first->second;
        if (const auto clicked = takePerkChoice(
                ui, area, host.campaignRules()->geo.people.perksOffered(survivor.role, usual->promotion), chosen)) {
            chosen = clicked;
            host.choosePerk(survivor.soldier, clicked);
        }
    }
}

void SquadDebriefing::take(Ui& ui, Rect& area, BattleHost& host, const FieldScene& scene,
                           const geoscape::Spoils& spoils) {
    const battle::BattleResult result = host.battle().result();
    if (!spoils.moments.empty()) {
        takeCaption(ui, area, tr("What we will remember"));
    }
    for (const geoscape::BattleMoment& moment : spoils.moments) {
        const std::optional<Sitter> sitter = faceAfter(moment.soldier, scene, spoils, result);
        const Text name = sitter ? personName(moment.name, sitter->looks.sex) : verbatim(moment.name);
        takeMoment(ui, area, wordEntry(moment.entry, name, *host.campaignRules()), sitter);
    }
    takeCaption(ui, area, tr("The squad"));
    // Those who have a perk to choose come first, where they will be seen.
    for (const bool choosing : {true, false}) {
        for (const battle::SoldierResult& soldier : result.soldiers) {
            const geoscape::SoldierId id{soldier.tag};
            const auto* survivor = findOrNull(spoils.survivors, id, &geoscape::Spoils::Survivor::soldier);
            if ((survivor != nullptr && !survivor->gained.perks.empty() && !spoils.winsTheWar) != choosing) {
                continue;
            }
            const Rect picture = area.takeLeft(smallFace, space::small);
            if (const std::optional<Sitter> sitter = faceAfter(id, scene, spoils, result)) {
                face(ui, {picture.x, picture.y + 1, smallFace, smallFace}, *sitter);
            }
            showSoldierResult(ui, area.takeTop(smallFace + 2, 2), soldier, std::ranges::count(spoils.taken, id) > 0,
                              survivor);
            if (survivor) {
                takeHonours(ui, area, host.campaignRules()->geo.people, *survivor, choosing);
            }
            if (choosing) {
                takePerks(ui, area, host, *survivor);
            }
            area = {picture.x, area.y + space::tiny, area.right() - picture.x, area.h - space::tiny};
        }
    }
}

} // namespace lw::ui::battlefield
