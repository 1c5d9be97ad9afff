#include "ui/screens/common/people.hpp"

#include "ui/screens/common/fitting.hpp"
#include "words/figures.hpp"

namespace lw::ui {

Sitter sitterOf(const campaign::PersonView& person) {
    return sitterOf(person.persona.looks, person.armour, person.qualities.scars());
}

Sitter sitterOf(const geoscape::Fallen& fallen) {
    return sitterOf(fallen.persona.looks, fallen.armour, fallen.scars, true);
}

Text skillName(rules::Skill skill) {
    constexpr PerEnum<rules::Skill, Phrase> skills{
        {phraseIn("figure", "Aim"), phraseIn("figure", "Nerve"), phrase("Stealth")}};
    return translate(skills[skill]);
}

Colour colourOf(const rules::TraitRule& trait) {
    constexpr PerEnum<rules::TraitTone, Colour> tones{{palette::good, palette::warning, palette::danger}};
    return trait.group == rules::temperamentGroup ? palette::science : tones[trait.tone];
}

Text describeQuality(const rules::Quality& quality) {
    // TRANSLATORS: The name of a trait or a perk, and a sentence that says what it does.
    return tr("{quality}. {effect}",
              {{"quality", shownName(quality)}, {"effect", textOf(quality, quality.description)}});
}

Text describeQualities(const rules::Qualities& qualities) {
    std::vector<Text> lines;
    qualities.forEach([&](const rules::Quality& quality) { lines.push_back(describeQuality(quality)); });
    return joined(lines, "\n");
}

void showSkills(Ui& ui, Rect area, const campaign::PersonView& person, bool withTips) {
    constexpr PerEnum<rules::Skill, Phrase> meanings{{phrase("How near the mark the shots fall."),
                                                      phrase("How much it takes to cause panic."),
                                                      phrase("How long the soldier goes unnoticed.")}};
    constexpr PerEnum<rules::Skill, Phrase> lessons{
        {phrase("It grows by hitting, up to {ceiling}."), phrase("It grows under fire, up to {ceiling}."),
         phrase("It grows near an enemy who does not know it, up to {ceiling}.")}};
    for (const rules::Skill skill : allOf<rules::Skill>()) {
        const Rect place = area.column(static_cast<int>(skill), 3, 12);
        if (withTips) {
            ui.touch(
                place,
                {.tip = joined({translate(meanings[skill]),
                                translate(lessons[skill], {{"ceiling", showDecimal(100 * person.ceilings[skill], 0)}})},
                               " ")});
        }
        gauge(ui, place, skillName(skill), showDecimal(100 * person.skills[skill], 0), person.skills[skill],
              palette::accent);
        ui.canvas().fill(
            {place.x + (place.w - 2) * static_cast<float>(person.ceilings[skill]), place.bottom() - 7, 2, 9},
            palette::text);
    }
}

void takeQuality(Ui& ui, Rect& area, const rules::Quality& quality, Colour colour) {
    takeParagraph(ui, area, shownName(quality), {Type::SmallStrong, colour}, 0);
    takeParagraph(ui, area, textOf(quality, quality.description), {Type::Small, palette::muted}, 6);
}

Ref<rules::PerkRule> takePerkChoice(Ui& ui, Rect& area, std::span<const Ref<rules::PerkRule>> offered,
                                    Ref<rules::PerkRule> chosen) {
    std::vector<Text> labels;
    std::ranges::transform(offered, std::back_inserter(labels), [](auto perk) { return shownName(*perk); });
    const std::vector<Rect> places = divideAmong(ui, area.takeTop(28, space::tiny), labels, space::tiny);
    Ref<rules::PerkRule> clicked;
    for (std::size_t i = 0; i < offered.size(); ++i) {
        if (button(ui, places[i],
                   {.label = labels[i],
                    .selected = offered[i] == chosen,
                    .tip = textOf(*offered[i], offered[i]->description)})) {
            clicked = offered[i];
        }
    }
    takeParagraph(ui, area, textOf(*chosen, chosen->description), {Type::Small, palette::muted});
    return clicked;
}

} // namespace lw::ui
