#include "rules/battle/qualities.hpp"

#include "core/find.hpp"
#include "rules/battle/doctrine_rules.hpp"

#include <algorithm>

namespace lw::rules {
namespace {

constexpr double slowestUnderLoad = 0.4;

} // namespace

bool Qualities::hasRoomFor(const TraitRule& trait) const {
    return std::ranges::none_of(traits, [&](Ref<TraitRule> own) {
        return own->id == trait.id || (!trait.group.empty() && own->group == trait.group);
    });
}

const Quality* Qualities::reactingTo(Cause cause, const GuardTest& passes) const {
    return first(
        [&](const Quality& quality) { return quality.reactions[cause] && passes(quality.reactions[cause]->guard); });
}

const Reaction& Qualities::reactionTo(Cause cause, const DangerRule& usual, const GuardTest& passes) const {
    const Quality* own = reactingTo(cause, passes);
    return own ? *own->reactions[cause] : usual.reactions[cause];
}

const Quality* Qualities::replyingTo(Signal signal, const GuardTest& passes) const {
    return first([&](const Quality& quality) {
        const Reply* reply = findOrNull(quality.replies, signal, &Reply::to);
        return reply != nullptr && passes(reply->guard);
    });
}

const Reply* Qualities::replyTo(Signal signal, const CharacterRule& usual, const GuardTest& passes) const {
    const Quality* own = replyingTo(signal, passes);
    const Reply* reply = findOrNull(own ? own->replies : usual.replies, signal, &Reply::to);
    return reply && reply->pipe ? reply : nullptr;
}

void Qualities::bend(DoctrineRule& doctrine) const {
    forEach([&](const Quality& quality) {
        const Leaning& leaning = quality.leaning;
        for (Duration* wait :
             {&doctrine.rallyMost, &doctrine.scoutMost, &doctrine.planning, &doctrine.moveUpMost, &doctrine.strikeLeast,
              &doctrine.strikeMost, &doctrine.hastyAmbushMost, &doctrine.raidApproachMost, &doctrine.stackWait}) {
            *wait = scaled(*wait, leaning.patience);
        }
        for (double* range : {&doctrine.coverRangeM, &doctrine.raidRangeM}) {
            *range *= leaning.distance;
        }
        doctrine.withdrawAt += leaning.withdrawAt;
        doctrine.rescueMostGuns += leaning.rescueMostGuns;
        doctrine.raidFlankersOneIn = leaning.raidFlankersOneIn.value_or(doctrine.raidFlankersOneIn);
    });
}

std::vector<Scar> Qualities::scars() const {
    std::vector<Scar> all;
    for (const Ref<TraitRule> trait : traits) {
        if (trait->scar) {
            all.push_back(*trait->scar);
        }
    }
    return all;
}

double LoadRules::excessKg(double kg, const Qualities& bearer) const {
    return std::max(0.0, kg - easyKg - bearer.sum(&Quality::carryKg));
}

double LoadRules::paceWith(double excess) const {
    return std::max(slowestUnderLoad, 1 - slowingPerKg * excess);
}

} // namespace lw::rules
