#include "geoscape/human/blocs.hpp"

#include <algorithm>

namespace lw::geoscape {

void Bloc::changePanic(double amount) {
    panic = left ? panic : std::clamp(panic + amount, 0.0, mostPanic);
}

Money Bloc::funding(const rules::CouncilRules& council, double scale) const {

    const double share = left ? 0 : scale * dues * (1 - council.fundingLoss * panic / mostPanic);
    return shareOf(rule->funding, share);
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

void Blocs::frighten(Ref<rules::BlocRule> bloc, double amount, const GeoContext& context) {
    const Bloc* struck = find(bloc);
    if (!struck || amount <= 0) {
        return;
    }
    for (Bloc& each : blocs_) {
        each.changePanic(&each == struck ? amount : amount * context.rules().council.spread);
    }
    if (!struck->left) {
        context.post(
            {.kind = NoticeKind::PanicRose, .subject = bloc, .count = static_cast<int>(std::lround(struck->panic))});
    }
}

void Blocs::calm(Ref<rules::BlocRule> bloc, double amount) {
    if (Bloc* found = find(bloc)) {
        found->changePanic(-amount);
    }
}

void Blocs::changeAll(double amount) {
    for (Bloc& bloc : blocs_) {
        bloc.changePanic(amount);
    }
}

void Blocs::leave(Ref<rules::BlocRule> bloc, const GeoContext& context) {
    if (Bloc* found = find(bloc); found && !std::exchange(found->left, true)) {
        found->wavering = false;
        context.post({.kind = NoticeKind::BlocLeft, .subject = bloc});
    }
}

void Blocs::rejoin(Ref<rules::BlocRule> bloc, const GeoContext& context) {
    if (Bloc* found = find(bloc); found && std::exchange(found->left, false)) {
        found->panic = context.rules().requestPacing.returningPanic;
        context.post({.kind = NoticeKind::BlocReturned, .subject = bloc});
    }
}

void Blocs::noteActivity(Ref<rules::BlocRule> bloc) {
    if (Bloc* found = find(bloc)) {
        found->activity += 1;
    }
}

void Blocs::passDay(const rules::CouncilRules& council) {
    constexpr double halvesInThirtyDays = 0.97716;
    for (Bloc& bloc : blocs_) {
        bloc.changePanic((bloc.plagueDays > 0 ? bloc.plaguePanic : 0) - council.panicFadePerDay);
        bloc.plagueDays = std::max(0, bloc.plagueDays - 1);
        bloc.activity *= halvesInThirtyDays;
    }
}

void Blocs::review(const GeoContext& context) {
    for (Bloc& bloc : blocs_) {
        const bool inPanic = !bloc.left && bloc.panic >= context.rules().council.wavering;
        if (std::exchange(bloc.wavering, inPanic) && inPanic) {
            leave(bloc.rule, context);
        } else if (inPanic) {
            context.post({.kind = NoticeKind::BlocWavering, .subject = bloc.rule});
        }
    }
}

int Blocs::count(bool Bloc::* flag) const {
    return static_cast<int>(std::ranges::count(blocs_, true, flag));
}

} // namespace lw::geoscape
