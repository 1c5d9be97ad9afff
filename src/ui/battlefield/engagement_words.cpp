#include "ui/battlefield/engagement_words.hpp"

#include "rules/geo/item_rules.hpp"
#include "ui/battlefield/words.hpp"
#include "ui/kit/paint/theme.hpp"
#include "words/figures.hpp"

#include <cmath>

namespace lw::ui::battlefield {

Text labelOf(battle::Bearing bearing) {
    static constexpr PerEnum<battle::Bearing, Phrase> labels{
        {phraseIn("landing zone", "East"), phraseIn("landing zone", "South-east"), phraseIn("landing zone", "South"),
         phraseIn("landing zone", "South-west"), phraseIn("landing zone", "West"),
         phraseIn("landing zone", "North-west"), phraseIn("landing zone", "North"),
         phraseIn("landing zone", "North-east")}};
    return translate(labels[bearing]);
}

Text labelOf(battle::Tempo tempo) {
    static constexpr PerEnum<battle::Tempo, Phrase> labels{
        {phraseIn("tempo", "Quiet"), phraseIn("tempo", "Steady"), phraseIn("tempo", "Swift")}};
    return translate(labels[tempo]);
}

Text labelOf(battle::GoCode code) {
    static constexpr PerEnum<battle::GoCode, Phrase> labels{
        {phraseIn("go-code", "A"), phraseIn("go-code", "B"), phraseIn("go-code", "C")}};
    return translate(labels[code]);
}

Text describe(battle::Tempo tempo) {
    static constexpr PerEnum<battle::Tempo, Phrase> notes{
        {phrase("Slow, and hard to see. The squad holds fire and goes round the enemy, so the alarm comes late."),
         phrase("By the book. The squad scouts first, and beats whatever it meets before it goes on."),
         phrase("At a run. The squad passes by what it can and rushes the rest. It saves time, and costs blood.")}};
    return translate(notes[tempo]);
}

Icon symbolOf(rules::ObjectiveKind kind) {
    constexpr PerEnum<rules::ObjectiveKind, Icon> symbols{
        {{icons::target,
          {"<path d='M6 21V4L19 9L6 14'/>"},
          {"<path d='M5 20V5H8V8H10.5V5H13.5V8H16V5H19V20ZM12 20V15'/>"},
          {"<path d='M12 2.5L14 8.5L20.5 6L16.5 12L21 17L14.5 16L12 21.5L9.5 16L3 17L7.5 12L3.5 6L10 8.5Z'/>"},
          {"<path d='M4 9H20V20H4ZM9 9V5H15V9M4 14H20'/>"},
          {"<circle cx='8' cy='7' r='3'/><path d='M2.5 20C3 12 13 12 13.5 20M15 11H22M19 8L22 11L19 14'/>"},
          {"<path d='M5.5 11H18.5V20H5.5ZM8.5 11V7A3.5 3.5 0 0 1 15.5 6'/>"},
          {"<circle cx='7' cy='15' r='4'/><circle cx='17' cy='15' r='4'/><path d='M7 11C7 4 17 4 17 11'/>"},
          {"<path d='M11 4H4V20H11M9 12H21M17 8L21 12L17 16'/>"}}}};
    return symbols[kind];
}

Colour colourOf(const battle::ObjectiveView& objective) {
    if (objective.status != battle::ObjectiveStatus::Open) {
        return objective.status == battle::ObjectiveStatus::Met ? palette::good : palette::danger;
    }
    return objective.rule->main ? palette::warning : palette::science;
}

Text progressOf(const battle::ObjectiveView& objective) {
    if (objective.status != battle::ObjectiveStatus::Open) {
        return objective.status == battle::ObjectiveStatus::Met ? trc("objective", "Met") : trc("objective", "Failed");
    }
    if (objective.inHand) {
        return objective.rule->need > 1
                   ? tr("{count} of {most}", {{"count", objective.peopleSafe}, {"most", objective.rule->need}})
                   : trc("objective", "In hand");
    }
    return objective.timeLeft ? minutesAndSeconds(*objective.timeLeft) : Text();
}

Text termsOf(const rules::ObjectiveRule& objective) {
    const Placeholder time{"time", minutesAndSeconds(objective.clock.value_or(Duration{}))};
    const Text clock = objective.clockWaitsForAlarm ? tr("Within {time} of the alarm.", {time})
                                                    : tr("Within {time} of landing.", {time});
    const Text spoiling = tr("Lost if they have it for {time}.", {{"time", minutesAndSeconds(objective.spoil)}});
    return joined({objective.clock ? clock : Text(), objective.unseen ? tr("Before the alarm.") : Text(),
                   objective.spoil > Duration{} ? spoiling : Text()},
                  " ");
}

Text gainsOf(const geoscape::Stake& stake) {
    Money worth;
    for (const auto& [item, count] : stake.salvage) {
        worth = worth + item->value * count;
    }
    const auto points = [](double amount) {
        return Placeholder("amount", showDecimal(amount, amount == std::floor(amount) ? 0 : 1));
    };
    return joined(
        {stake.prisoner.empty() ? Text()
                                : tr("{soldier} comes home, or else dies", {{"soldier", verbatim(stake.prisoner)}}),
         stake.stopsTask ? tr("Stops their task") : Text(), stake.captive ? shownName(*stake.captive) : Text(),
         stake.weakensNext > 0
             ? tr("{share}% fewer of them in the next stage", {{"share", showDecimal(100 * stake.weakensNext, 0)}})
             : Text(),
         stake.salvage.empty() ? Text() : tr("Salvage worth {money}", {{"money", showMoney(worth)}}),
         stake.funds > Money{} ? tr("Pays {money}", {{"money", showMoney(stake.funds)}}) : Text(),
         stake.calm > 0 ? tr("Panic −{amount}", {points(stake.calm)}) : Text(),
         stake.panic > 0 ? tr("If it fails, panic +{amount}", {points(stake.panic)}) : Text()},
        " · ");
}

} // namespace lw::ui::battlefield
