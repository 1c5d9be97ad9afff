/// How the funding blocs stand: their panic, what they pay, and whether they have left.
#pragma once

#include "geoscape/common/notice.hpp"
#include "rules/geo/geo_rules.hpp"

namespace lw::geoscape {

struct Bloc {
    static constexpr double mostPanic = 100;

    Ref<rules::BlocRule> rule;
    double panic = 0;
    double activity = 0; ///< UFOs detected over it, fading.
    bool left = false;

    /// A month's. It falls in step with panic, to nothing.
    Money funding() const;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, rule, panic, activity, left); }
};

/// A change to a bloc that refers to nothing, as over the open sea, changes nothing.
class Blocs {
public:
    /// Adds those of the rules that are not here yet: all at the start, and any that a mod has brought since a save.
    void enrol(const rules::GeoRules& rules);

    /// A negative amount calms.
    void changePanic(Ref<rules::BlocRule> bloc, double amount, Newsdesk& news);
    void leave(Ref<rules::BlocRule> bloc, Newsdesk& news);
    void noteActivity(Ref<rules::BlocRule> bloc);
    void passDay(const rules::CampaignRules& rules);

    Money funding() const;
    const std::vector<Bloc>& all() const { return blocs_; }

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, blocs_); }

private:
    Bloc* find(Ref<rules::BlocRule> rule);

    std::vector<Bloc> blocs_;
};

} // namespace lw::geoscape
