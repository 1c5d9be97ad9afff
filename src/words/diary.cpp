#include "words/diary.hpp"

#include "rules/ruleset.hpp"

namespace lw {
namespace {

Text wordHonour(const geoscape::DiaryEntry& entry, const rules::Ruleset& rules) {
    if (const auto rank = rules.geo.ranks.find(entry.subject); rank && entry.deed == rules::Deed::Promoted) {
        return tr("Promoted to {rank}.", {{"rank", shownName(*rank)}});
    }
    if (const auto medal = rules.geo.people.medals.find(entry.subject); medal && entry.deed == rules::Deed::Decorated) {
        // TRANSLATORS: {reason} is a sentence, such as "For twenty battles."
        return tr("Awarded {medal}. {reason}",
                  {{"medal", shownName(*medal)}, {"reason", textOf(*medal, medal->description)}});
    }
    return {};
}

} // namespace

Text wordEntry(const geoscape::DiaryEntry& entry, std::string_view name, const rules::Ruleset& rules) {
    const auto enemy = rules.battle.units.find(entry.subject);
    const Placeholders facts{{"name", verbatim(name)},
                             {"other", verbatim(entry.other)},
                             {"place", verbatim(entry.place)},
                             {"enemy", enemy ? textOf(*enemy, enemy->bareName.empty() ? enemy->name : enemy->bareName)
                                             : trc("stands for a kind of alien", "enemy")},
                             {"count", entry.count}};
    const auto line = rules.geo.people.diaryLines.find(entry.line);
    return line ? ruleText(line->id, line->text, facts) : wordHonour(entry, rules);
}

Text originOf(const geoscape::Persona& persona, const rules::Ruleset& rules) {
    const auto pool = rules.geo.namePools.find(persona.homeland);
    return joined({trn("Aged {count}", "Aged {count}", persona.looks.age), pool ? verbatim(pool->homeland) : Text()},
                  " · ");
}

Text pastOf(const geoscape::Persona& persona, const rules::Ruleset& rules) {
    const auto past = rules.geo.people.pasts.find(persona.past);
    return past ? textOf(*past, past->text) : Text();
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
