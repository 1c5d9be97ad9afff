#include "ui/screens/war/war_words.hpp"

#include "core/find.hpp"
#include "ui/kit/paint/theme.hpp"
#include "ui/screens/common/words.hpp"

namespace lw::ui {
namespace {

Text signOfTask(rules::TaskKind kind) {
    static constexpr PerEnum<rules::TaskKind, Phrase> signs{
        {phraseIn("what aliens were doing", "surveying"), phraseIn("what aliens were doing", "after the crops"),
         phraseIn("what aliens were doing", "taking people"), phraseIn("what aliens were doing", "raiding a city"),
         phraseIn("what aliens were doing", "calling on a government"), phraseIn("what aliens were doing", "building"),
         phraseIn("what aliens were doing", "bringing supplies"),
         phraseIn("what aliens were doing", "searching for us"), phraseIn("what aliens were doing", "hunting aircraft"),
         phraseIn("what aliens were doing", "drawing attention")}};
    return translate(signs[kind]);
}

Text signedWhole(double number) {
    return joined({verbatim(number > 0 ? "+" : "-"), showDecimal(std::abs(number), 0)}, "");
}

class Consequences {
public:
    void add(bool applies, bool welcome, const Text& words) {
        if (applies) {
            list.push_back({words, welcome});
        }
    }

    std::vector<Consequence> list;
};

void addForBlocs(Consequences& all, const rules::RequestOption& option, const Text& bloc, double persuasion) {
    const auto felt = [&](double panic) { return signedWhole(panic < 0 ? panic * persuasion : panic); };
    all.add(option.returnsBloc, true, tr("{bloc} back on the council", {{"bloc", bloc}}));
    all.add(option.curesPlague, true, tr("The sickness ends"));
    all.add(option.panic != 0, option.panic < 0,
            tr("Panic {change} in {bloc}", {{"change", felt(option.panic)}, {"bloc", bloc}}));
    all.add(option.panicAll != 0, option.panicAll < 0,
            tr("Panic {change} everywhere", {{"change", felt(option.panicAll)}}));
    all.add(
        option.funding != 0, option.funding > 0,
        tr("Funding from {bloc} {change}% for good", {{"change", signedWhole(100 * option.funding)}, {"bloc", bloc}}));
}

void addForBase(Consequences& all, const rules::RequestOption& option) {
    const int scientists = option.staff[rules::Staff::Scientist];
    const int engineers = option.staff[rules::Staff::Engineer];
    all.add(scientists != 0, scientists > 0, tr("Scientists {change}", {{"change", signedWhole(scientists)}}));
    all.add(engineers != 0, engineers > 0, tr("Engineers {change}", {{"change", signedWhole(engineers)}}));
    for (const auto& [stocks, sign] : {std::pair(&option.gives, 1), std::pair(&option.takes, -1)}) {
        for (const auto& [item, count] : *stocks) {
            all.add(true, sign > 0, joined({shownName(*item), signedWhole(sign * count)}, " "));
        }
    }
    all.add(option.takesCaptive, false, tr("We give up a captive"));
    all.add(option.soldierAway > Duration{}, false,
            tr("Our best soldier is away for {days}", {{"days", formatDays(option.soldierAway)}}));
    all.add(option.radarOff > Duration{}, false,
            tr("The first base has no radar for {days}", {{"days", formatDays(option.radarOff)}}));
}

} // namespace

Text guessOf(const geoscape::Assessment& assessment) {
    constexpr double nearlySure = 0.85;
    const Text name = shownName(*assessment.likeliest);
    return assessment.confidence >= nearlySure ? name : tr("{operation}?", {{"operation", name}});
}

Text dueOf(const geoscape::Assessment& assessment, GameTime now) {
    if (now - assessment.due > 3 * oneDay) {
        return tr("Overdue");
    }
    return assessment.due - now < 2 * oneDay ? tr("Any day now")
                                             : tr("In about {days}", {{"days", formatDays(assessment.due - now)}});
}

Text describeClue(const geoscape::Clue& clue, const campaign::PlayerView& view) {
    using enum geoscape::ClueSource;
    const Placeholders values{{"doing", clue.task ? signOfTask(*clue.task) : Text()},
                              {"ufo", clue.ufo ? nameOfUfoType(*clue.ufo, view) : Text()},
                              {"operation", clue.named ? shownName(*clue.named) : Text()}};
    if (clue.named) {
        return translate(clue.source == Captive ? phrase("A captive named it: {operation}.")
                                                : phrase("We learnt its name: {operation}."),
                         values);
    }
    switch (clue.source) {
    case Sighting:
        return clue.ufo ? tr("One of its ships was on radar: {ufo}.", values) : tr("One of its escorts was on radar.");
    // TRANSLATORS: In these three, {doing} is such as "taking people".
    case Wreck: return tr("The ship that we took had been {doing}.", values);
    case Signal: return tr("A signal says that they will be {doing}.", values);
    default: return tr("Witnesses say that they were {doing}.", values);
    }
}

Text nameInHindsight(const geoscape::Hindsight& hindsight) {
    return hindsight.operation ? shownName(*hindsight.operation) : tr("A feint");
}

Text whyItEnded(geoscape::OperationOutcome outcome) {
    using enum geoscape::OperationOutcome;
    switch (outcome) {
    case Broken: return tr("Too many of its stages failed.");
    case Guarded: return tr("We were ready for it.");
    case TooCalm: return tr("The bloc was too calm to listen.");
    case NothingThere: return tr("What it was after was not there.");
    case Leaderless: return tr("It died with its Warden.");
    default: return {};
    }
}

Text accountOf(const geoscape::Hindsight& hindsight) {
    const Placeholder place{"place", placeName(hindsight.city)};
    if (!hindsight.operation) {
        return tr("The ship near {place} was a beacon, and the beacon was bait. Their real work was somewhere else.",
                  {place});
    }
    const rules::OperationRule& rule = *hindsight.operation;
    return joined(
        {ruleText(rule.id, hindsight.outcome == geoscape::OperationOutcome::Succeeded ? rule.succeeded : rule.foiled,
                  {place}),
         whyItEnded(hindsight.outcome)},
        " ");
}

Text quotationOf(const geoscape::Transmission& transmission) {
    const rules::WardenLine* line = findOrNull(transmission.warden->lines, transmission.line, &rules::WardenLine::id);
    return line ? tr("“{words}”", {{"words", ruleText(line->id, line->text,
                                                      {{"place", placeName(transmission.city)},
                                                       {"soldier", verbatim(transmission.soldier)}})}})
                : Text();
}

Text textOfRequest(const geoscape::Request& request, const campaign::PlayerView& view) {
    return ruleText(request.rule->id, request.rule->text,
                    {{"bloc", request.bloc ? shownName(*request.bloc) : Text()},
                     {"base", view.bases.empty() ? Text() : verbatim(view.bases.front().name)}});
}

std::vector<Consequence> consequencesOf(const rules::RequestOption& option, Ref<rules::BlocRule> bloc,
                                        double persuasion) {
    Consequences all;
    all.add(option.funds != Money{}, option.funds > Money{},
            translate(option.funds > Money{} ? phrase("We are paid {amount}") : phrase("We pay {amount}"),
                      {{"amount", showMoney(std::max(option.funds, -option.funds))}}));
    addForBlocs(all, option, bloc ? shownName(*bloc) : Text(), persuasion);
    addForBase(all, option);
    if (option.guardsAgainst) {
        all.add(true, true,
                tr("{operation} can win nothing for {days}",
                   {{"operation", shownName(*option.guardsAgainst)}, {"days", formatDays(option.guard)}}));
    }
    all.add(option.design != 0, option.design < 0, tr("The ring {change}%", {{"change", signedWhole(option.design)}}));
    all.add(option.trail > 0, true, tr("We come nearer to a Warden's lair"));
    all.add(option.namesOperation, true, tr("We learn the name of an operation, if one is unnamed"));
    all.add(option.betraysBase, false, tr("The aliens learn where the first base is"));
    return all.list;
}

Text dangerInWords(double danger) {
    if (danger >= 1) {
        return trc("a base", "Found");
    }
    if (danger >= 0.6) {
        return trc("a base", "Nearly found");
    }
    return danger >= 0.3 ? trc("a base", "Suspected") : trc("a base", "Hidden");
}

Colour colourOfDanger(double danger) {
    if (danger >= 0.6) {
        return palette::danger;
    }
    return danger >= 0.3 ? palette::warning : palette::good;
}

} // namespace lw::ui
