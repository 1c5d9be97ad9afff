#include "geoscape/human/diarist.hpp"

namespace lw::geoscape {
namespace {

bool canTell(const rules::DiaryLine& line, const DiaryEntry& entry) {
    const auto lacks = [&](std::string_view placeholder, const std::string& fact) {
        return fact.empty() && line.text.find(placeholder) != std::string::npos;
    };
    return line.of == entry.deed && (!line.trait || line.trait->id == entry.subject) &&
           !lacks("{enemy}", entry.subject) && !lacks("{place}", entry.place);
}

} // namespace

void Diarist::word(DiaryEntry& entry, const Soldier& soldier, const rules::PeopleRules& rules) {
    std::vector<std::pair<std::uint64_t, std::string_view>> order;
    for (const rules::DiaryLine& line : rules.diaryLines) {
        if (canTell(line, entry)) {
            order.emplace_back(hashText(line.id, seed_.value), line.id);
        }
    }
    std::ranges::sort(order);
    const bool ofTrait = entry.deed == rules::Deed::Habit || entry.deed == rules::Deed::Changed;
    const std::string kind = std::string(nameOf(entry.deed)) + (ofTrait ? entry.subject : "");
    for (std::size_t tried = 0; tried < order.size(); ++tried) {
        entry.line = order[told_[kind]++ % order.size()].second;
        if (std::ranges::count(soldier.diary, entry.line, &DiaryEntry::line) == 0) {
            return;
        }
    }
}

const DiaryEntry& Diarist::write(DiaryEntry entry, Soldier& soldier, const rules::PeopleRules& rules) {
    word(entry, soldier, rules);
    if (soldier.diary.size() >= mostEntries) {
        soldier.diary.erase(soldier.diary.begin() + 1);
    }
    return soldier.diary.emplace_back(std::move(entry));
}

bool isNews(const DiaryEntry& entry, const Soldier& soldier) {
    using enum rules::Deed;
    const auto toldBefore = [&](auto isLike) {
        return std::ranges::any_of(
            soldier.diary, [&](const DiaryEntry& earlier) { return earlier.deed == entry.deed && isLike(earlier); });
    };
    switch (entry.deed) {
    case MostKills:
    case UnderFire: return false;
    case ManyKills:
    case LongShot: return !toldBefore([&](const DiaryEntry& earlier) { return earlier.count >= entry.count; });
    case Habit:
    case GreatKill:
    case TookAlive: return !toldBefore([&](const DiaryEntry& earlier) { return earlier.subject == entry.subject; });
    case CloseKill:
    case Panicked:
    case LedUnhurt: return !toldBefore([](const DiaryEntry& /*earlier*/) { return true; });
    default: return true;
    }
}

} // namespace lw::geoscape
