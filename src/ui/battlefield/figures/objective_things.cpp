#include "ui/battlefield/figures/objective_things.hpp"

namespace lw::ui::battlefield {
namespace {

constexpr Colour alienShell{0x6C6488};
constexpr Colour alienLight{0x7CF5D0};

/// Once it has been blown, only a stump is left.
Model mast(bool standing) {
    const Point3 top{0, 0, standing ? 2.6F : 0.5F};
    Model model{{{0, 0, 0.3F}, top, 0.14F, lit(alienShell, standing ? 1 : 0.4F)}};
    for (const float bearing : {0.5F, 2.6F, 4.7F}) {
        model.push_back({radial(bearing, 0.6F), top * 0.45F, 0.08F, lit(alienShell, standing ? 0.8F : 0.35F)});
        if (standing) {
            model.push_back({top * 0.8F, top + radial(bearing, 0.4F), 0.05F, alienLight});
        }
    }
    if (standing) {
        model.push_back(ballAt(top, 0.22F, emberGlow));
    }
    return model;
}

Model casket() {
    constexpr float upM = 0.3F;
    return {{{-0.25F, 0, upM}, {0.25F, 0, upM}, 0.27F, alienShell},
            {{-0.15F, 0, upM + 0.18F}, {0.15F, 0, upM + 0.18F}, 0.13F, alienLight}};
}

Model cradles(bool shut) {
    Model model;
    for (const float side : {-0.7F, 0.0F, 0.7F}) {
        model.push_back({{-0.5F, side, 0.3F}, {0.5F, side, 0.3F}, 0.3F, alienShell});
        model.push_back({{-0.4F, side, 0.48F}, {0.4F, side, 0.48F}, 0.17F, shut ? alienLight : gunSteel});
    }
    return model;
}

} // namespace

Model objectiveModel(const battle::ObjectiveView& objective) {
    const rules::ObjectiveRule& rule = *objective.rule;
    const bool met = objective.status == battle::ObjectiveStatus::Met;
    switch (rule.kind) {
    case rules::ObjectiveKind::Destroy: return rule.unit ? Model() : mast(!met);
    case rules::ObjectiveKind::Carry: return met || objective.inHand ? Model() : casket();
    case rules::ObjectiveKind::Reach: return casket();
    case rules::ObjectiveKind::Free: return cradles(objective.status == battle::ObjectiveStatus::Open);
    default: return {};
    }
}

} // namespace lw::ui::battlefield
