#include "words/diary.hpp"

#include "rules/ruleset.hpp"

namespace lw {
namespace {

Text wordHonour(const geoscape::DiaryEntry& entry, const Text& name, const rules::Ruleset& rules) {
    if (const auto rank = rules.geo.ranks.find(entry.subject); rank && entry.deed == rules::Deed::Promoted) {
        // TRANSLATORS: Words can agree with the soldier, who is {name}.
        return tr("Promoted to {rank}.", {{"rank", shownName(*rank)}, {"name", name}});
    }
    if (const auto medal = rules.geo.people.medals.find(entry.subject); medal && entry.deed == rules::Deed::Decorated) {
        // TRANSLATORS: {reason} is a sentence, such as "For twenty battles." Words can agree with the soldier, who is
        // {name}.
        return tr("Awarded {medal}. {reason}",
                  {{"medal", shownName(*medal)}, {"reason", textOf(*medal, medal->description)}, {"name", name}});
    }
    return {};
}

} // namespace

Text personName(std::string_view name, rules::Sex sex) {
    return {std::string(name), std::string(name), sex == rules::Sex::Woman ? "f" : "m"};
}

Text wordEntry(const geoscape::DiaryEntry& entry, const Text& name, const rules::Ruleset& rules) {
    const auto enemy = rules.battle.units.find(entry.subject);
    const Placeholders facts{{"name", name},
                             {"other", verbatim(entry.other)},
                             {"place", placeName(entry.place)},
                             {"enemy", enemy ? textOf(*enemy, enemy->bareName.empty() ? enemy->name : enemy->bareName)
                                             : trc("stands for a kind of alien", "enemy")},
                             {"count", entry.count}};
    const auto line = rules.geo.people.diaryLines.find(entry.line);
    return line ? ruleText(line->id, line->text, facts) : wordHonour(entry, name, rules);
}

Text originOf(const geoscape::Persona& persona, const rules::Ruleset& rules) {
    const auto pool = rules.geo.namePools.find(persona.homeland);
    return joined({trn("Aged {count}", "Aged {count}", persona.looks.age), pool ? placeName(pool->homeland) : Text()},
                  " · ");
}

Text pastOf(const geoscape::Persona& persona, const rules::Ruleset& rules) {
    const auto past = rules.geo.people.pasts.find(persona.past);
    return past ? ruleText(past->id, past->text, {{"name", personName({}, persona.looks.sex)}}) : Text();
}

Text fullNameOf(std::string_view name, const geoscape::Persona& persona) {
    if (persona.nickname.empty()) {
        return verbatim(name);
    }
    const std::size_t gap = std::min(name.rfind(' '), name.size());
    // TRANSLATORS: A soldier's name with a nickname. Use your language's quotation marks.
    const Text nickname = tr("“{nickname}”", {{"nickname", verbatim(persona.nickname)}});
    return joined({verbatim(name.substr(0, gap)), nickname, verbatim(name.substr(std::min(gap + 1, name.size())))},
                  " ");
}

} // namespace lw
