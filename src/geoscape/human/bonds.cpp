#include "geoscape/human/bonds.hpp"

#include <bit>

namespace lw::geoscape {
namespace {

Tie& tieTo(Soldier& soldier, SoldierId mate) {
    const auto tie = std::ranges::find(soldier.ties, mate, &Tie::mate);
    return tie != soldier.ties.end() ? *tie : soldier.ties.emplace_back(Tie{mate});
}

/// Something of a soldier's own that the player cannot edit.
std::uint64_t natureOf(const Soldier& soldier) {
    return mixBits(std::bit_cast<std::uint64_t>(soldier.ceilings[rules::Skill::Aim]) + soldier.id.number);
}

/// Some pairs take to each other and most do not. It averages one.
double likingOf(const Soldier& one, const Soldier& other) {
    const double draw = Random({natureOf(one) ^ natureOf(other)}, "liking").fraction();
    return 3 * draw * draw * one.qualities.product(&rules::Quality::bonding) *
           other.qualities.product(&rules::Quality::bonding);
}

} // namespace

bool drawCloser(Soldier& one, Soldier& other, int saves, const rules::SoldieringRules& rules) {
    Tie& tie = tieTo(one, other.id);
    tie.closeness = std::min(rules.bondAt, tie.closeness + likingOf(one, other) + saves * rules.saveCloseness);
    const bool bonds = !tie.bond && tie.closeness >= rules.bondAt &&
                       std::max(std::ssize(friendsOf(one)), std::ssize(friendsOf(other))) < rules.mostBonds;
    tie.bond = tie.bond || bonds;
    tieTo(other, one.id) = {one.id, tie.closeness, tie.bond};
    return bonds;
}

bool cutTie(Soldier& soldier, SoldierId mate) {
    const bool bond = std::ranges::count(friendsOf(soldier), mate) > 0;
    std::erase_if(soldier.ties, [&](const Tie& tie) { return tie.mate == mate; });
    return bond;
}

std::vector<SoldierId> friendsOf(const Soldier& soldier) {
    std::vector<SoldierId> friends;
    for (const Tie& tie : soldier.ties) {
        if (tie.bond) {
            friends.push_back(tie.mate);
        }
    }
    return friends;
}

} // namespace lw::geoscape
