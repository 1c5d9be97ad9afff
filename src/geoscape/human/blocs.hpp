/// How the funding blocs stand: their panic, what they pay, and whether they have left.
#pragma once

#include "geoscape/human/geo_context.hpp"
#include "rules/geo/geo_rules.hpp"

namespace lw::geoscape {

struct Bloc {
    static constexpr double mostPanic = 100;

    Ref<rules::BlocRule> rule;
    double panic = 0;
    double activity = 0; ///< UFOs detected over it, fading.
    bool wavering = false;
    bool left = false;
    double dues = 1; ///< The share of its funding that it has agreed to pay.
    int plagueDays = 0;
    double plaguePanic = 0; ///< On each of those days.

    void changePanic(double amount);

    /// A month's, at `scale` times the rule's. It falls in step with panic, and never below nothing.
    Money funding(const rules::CouncilRules& council, double scale) const;

    void serialize(auto& archive, unsigned version) {
        fields(archive, rule, panic, activity, wavering, left);
        if (version >= 2) {
            fields(archive, dues, plagueDays, plaguePanic);
        }
        checkLoaded(panic >= 0 && panic <= mostPanic, "a bloc's panic is out of range");
    }
};

/// A change to a bloc that refers to nothing, as over the open sea, changes nothing.
class Blocs {
public:
    /// Adds those of the rules that are not here yet: all at the start, and any that a mod has brought since a save.
    void enrol(const rules::GeoRules& rules);

    /// Every other bloc feels a share of it.
    void frighten(Ref<rules::BlocRule> bloc, double amount, const GeoContext& context);
    void calm(Ref<rules::BlocRule> bloc, double amount);

    /// A negative amount calms.
    void changeAll(double amount);
    void leave(Ref<rules::BlocRule> bloc, const GeoContext& context);
    void rejoin(Ref<rules::BlocRule> bloc, const GeoContext& context);
    void noteActivity(Ref<rules::BlocRule> bloc);
    void passDay(const rules::CouncilRules& council);

    /// A bloc in a panic starts to waver, or leaves if it wavered at the last review.
    void review(const GeoContext& context);

    int count(bool Bloc::* flag) const;
    /// Null over the open sea.
    Bloc* find(Ref<rules::BlocRule> rule);
    const std::vector<Bloc>& all() const { return blocs_; }

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, blocs_); }

private:
    std::vector<Bloc> blocs_;
};

} // namespace lw::geoscape
