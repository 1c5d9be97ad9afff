#include "geoscape/human/blocs.hpp"

#include <algorithm>

namespace lw::geoscape {

Money Bloc::funding() const {
    constexpr std::int64_t roundedTo = 1000;
    const double share = left ? 0 : 1 - panic / mostPanic;
    return {static_cast<std::int64_t>(static_cast<double>(rule->funding.dollars) * share) / roundedTo * roundedTo};
}

void Blocs::enrol(const rules::GeoRules& rules) {
    for (const rules::BlocRule& rule : rules.blocs) {
        if (!find(rule)) {
            blocs_.push_back({.rule = rule});
        }
    }
}

Bloc* Blocs::find(Ref<rules::BlocRule> rule) {
    const auto found = std::ranges::find(blocs_, rule, &Bloc::rule);
    return found == blocs_.end() ? nullptr : &*found;
}

void Blocs::changePanic(Ref<rules::BlocRule> bloc, double amount, Newsdesk& news) {
    if (Bloc* found = find(bloc); found && !found->left) {
        found->panic = std::clamp(found->panic + amount, 0.0, Bloc::mostPanic);
        if (amount > 0) {
            news.post({.kind = NoticeKind::PanicRose, .subject = bloc->name});
        }
    }
}

void Blocs::leave(Ref<rules::BlocRule> bloc, Newsdesk& news) {
    if (Bloc* found = find(bloc); found && !std::exchange(found->left, true)) {
        news.post({.kind = NoticeKind::BlocLeft, .subject = bloc->name});
    }
}

void Blocs::noteActivity(Ref<rules::BlocRule> bloc) {
    if (Bloc* found = find(bloc)) {
        found->activity += 1;
    }
}

void Blocs::passDay(const rules::CampaignRules& rules) {
    constexpr double halvesInThirtyDays = 0.97716;
    for (Bloc& bloc : blocs_) {
        bloc.panic = std::max(0.0, bloc.panic - rules.panicFadePerDay);
        bloc.activity *= halvesInThirtyDays;
    }
}

Money Blocs::funding() const {
    Money sum;
    for (const Bloc& bloc : blocs_) {
        sum = sum + bloc.funding();
    }
    return sum;
}

} // namespace lw::geoscape
