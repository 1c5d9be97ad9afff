/// Chooses the lines that tell of deeds, so that a campaign hears every line of a kind before it hears one again.
#pragma once

#include "geoscape/human/soldier.hpp"

namespace lw::geoscape {

class Diarist {
public:
    static constexpr std::size_t mostEntries = 60;

    Diarist() = default;
    explicit Diarist(Seed seed) : seed_(seed) {}

    /// Sets the entry's line. It is empty if the rules have none that needs only the facts at hand.
    void word(DiaryEntry& entry, const Soldier& soldier, const rules::PeopleRules& rules);

    /// Words the entry, and adds it to the soldier's diary. A full diary keeps its first entry and loses the next.
    const DiaryEntry& write(DiaryEntry entry, Soldier& soldier, const rules::PeopleRules& rules);

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, seed_, told_); }

private:
    Seed seed_;
    std::map<std::string, std::uint32_t> told_; ///< How often each kind of line has been.
};

/// False of a deed that the diary has told before, unless the soldier has outdone it or it is always worth telling.
bool isNews(const DiaryEntry& entry, const Soldier& soldier);

} // namespace lw::geoscape
