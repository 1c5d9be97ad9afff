#include "ui/screens/centre/soldier_story.hpp"

#include "ui/screens/common/people.hpp"
#include "ui/screens/common/words.hpp"
#include "words/diary.hpp"
#include "words/figures.hpp"

#include <ranges>
#include <set>

namespace lw::ui {
namespace {

void takeCondition(Ui& ui, Rect& area, const Management& management, const campaign::SoldierView& soldier,
                   const campaign::PersonView& person) {
    const rules::SoldieringRules& rules = management.rules().people.soldiering;
    const auto points = [](double share) { return showDecimal(100 * share, 0); };
    if (soldier.fatigue > 0) {
        takeParagraph(ui, area,
                      tr("Rested in {days}. A battle now would be fought with {aim} less aim and {nerve} less nerve.",
                         {{"days", formatDays(scaled(rules.mostFatigue, soldier.fatigue))},
                          {"aim", points(soldier.fatigue * rules.fatigueAim)},
                          {"nerve", points(soldier.fatigue * rules.fatigueNerve)}}),
                      {Type::Small, soldier.tired ? palette::warning : palette::muted});
    }
    if (person.grievesUntil) {
        takeParagraph(ui, area,
                      tr("Grieving for {days} more, with {nerve} less nerve.",
                         {{"days", formatDays(*person.grievesUntil - management.view().now)},
                          {"nerve", points(rules.griefNerve)}}),
                      {Type::Small, palette::danger});
    }
}

void takeFriends(Ui& ui, Rect& area, const Management& management, const campaign::PersonView& person) {
    if (!person.friends.empty()) {
        takeCaption(ui, area, tr("Bonds"));
    }
    for (const campaign::PersonView::Friend& mate : person.friends) {
        Rect line = area.takeTop(smallFace, space::tiny);
        ui.touch(line, {.tip = tr("Within 15 m of each other, friends shake off fire and fear. If one falls, the other "
                                  "is badly shaken.")});
        face(ui, line.takeLeft(smallFace, space::small), sitterOf(*findById(management.people().serving, mate.id)));
        label(ui, line, verbatim(mate.name));
    }
}

Text titleOfBattle(const geoscape::ServiceEntry& fought) {
    constexpr PerEnum<rules::SiteKind, Phrase> sites{
        {phrase("Crash site near {city}"), phrase("Landing site near {city}"), phrase("City defence near {city}"),
         phrase("Outpost raid near {city}"), phrase("Base defence near {city}"), phrase("Final assault near {city}")}};
    return translate(sites[fought.site], {{"city", placeName(fought.place)}});
}

void takeBattleHeading(Ui& ui, Rect& area, const geoscape::ServiceEntry& fought) {
    takeParagraph(ui, area, titleOfBattle(fought), {Type::SmallStrong}, 0);
    takeParagraph(ui, area,
                  joined({showDate(fought.time), fought.won ? trc("battle", "won") : trc("battle", "lost"),
                          trn("{count} kill", "{count} kills", fought.kills),
                          fought.wounded ? trc("soldier", "wounded") : Text()},
                         " · "),
                  {Type::Small, palette::muted}, 2);
}

} // namespace

void takeMedals(Ui& ui, Rect& area, const rules::GeoRules& rules, std::span<const std::string> medals) {
    for (const std::string& id : medals) {
        const auto medal = rules.people.medals.find(id);
        if (!medal) {
            continue;
        }
        Rect line = area.takeTop(lineHeight(Type::Body), 2);
        ui.touch(line, {.tip = textOf(*medal, medal->description)});
        // The ribbon's stripes come from its id, so a mod's medal has one too.
        constexpr std::array silks{palette::accent,  palette::good, palette::warning, palette::danger,
                                   palette::science, palette::text, palette::hover};
        const Rect ribbon = line.takeLeft(28, space::small).inset(0, 5);
        for (int stripe = 0; stripe < 3; ++stripe) {
            ui.canvas().fill(ribbon.inset(5.5F * static_cast<float>(stripe), 0),
                             silks.at(hashText(id, static_cast<std::uint64_t>(stripe)) % silks.size()));
        }
        label(ui, line, shownName(*medal), {Type::SmallStrong});
    }
}

void takeCharacter(Ui& ui, Rect& area, Management& management, const campaign::SoldierView& soldier,
                   const campaign::PersonView& person) {
    const std::span perks(person.qualities.perks);
    const std::size_t settled = std::min(person.perksSettled, perks.size());
    if (settled < perks.size()) {
        takeCaption(ui, area, tr("Choose before the next battle"));
    }
    for (const Ref<rules::PerkRule> perk : perks.subspan(settled)) {
        if (const auto clicked =
                takePerkChoice(ui, area, management.rules().people.perksOffered(soldier.role, perk->promotion), perk)) {
            management.submit(campaign::ChoosePerk{soldier.id, clicked});
        }
    }
    takeParagraph(ui, area,
                  soldier.record.empty()
                      ? tr("No battles yet.")
                      : tr("Last battle: {battle}", {{"battle", titleOfBattle(soldier.record.back())}}),
                  {Type::Small, palette::muted}, space::tiny);
    takeCondition(ui, area, management, soldier, person);
    takeParagraph(ui, area, pastOf(person.persona, management.allRules()), {Type::Small});

    for (const Ref<rules::TraitRule> trait : person.qualities.traits) {
        takeQuality(ui, area, *trait, colourOf(*trait));
    }
    for (const Ref<rules::PerkRule> perk : perks.first(settled)) {
        takeQuality(ui, area, *perk, palette::accent);
    }
    takeFriends(ui, area, management, person);
    if (!person.medals.empty()) {
        takeCaption(ui, area, tr("Medals"));
    }
    takeMedals(ui, area, management.rules(), person.medals);
}

void takeServiceRecord(Ui& ui, Rect& area, const Management& management, const campaign::SoldierView& soldier,
                       const campaign::PersonView& person) {
    std::set<GameTime> times;
    std::ranges::transform(soldier.record, std::inserter(times, times.end()), &geoscape::ServiceEntry::time);
    std::ranges::transform(person.diary, std::inserter(times, times.end()), &geoscape::DiaryEntry::time);
    if (times.empty()) {
        takeParagraph(ui, area, tr("No battles yet."), {Type::Body, palette::muted});
    }
    for (const GameTime time : times | std::views::reverse) {
        for (const geoscape::ServiceEntry& fought : soldier.record) {
            if (fought.time == time) {
                takeBattleHeading(ui, area, fought);
            }
        }
        if (std::ranges::count(soldier.record, time, &geoscape::ServiceEntry::time) == 0) {
            takeParagraph(ui, area, showDate(time), {Type::Small, palette::muted}, 2);
        }
        for (const geoscape::DiaryEntry& entry : person.diary) {
            if (entry.time == time) {
                takeParagraph(
                    ui, area,
                    wordEntry(entry, personName(soldier.name, person.persona.looks.sex), management.allRules()),
                    {Type::Small, entry.deed >= rules::Deed::Promoted ? palette::warning : palette::text}, 2);
            }
        }
        area.takeTop(space::small);
    }
}

} // namespace lw::ui
