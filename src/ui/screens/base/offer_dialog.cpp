#include "ui/screens/base/offer_dialog.hpp"

#include "ui/kit/scroller.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"

#include <fmt/core.h>

namespace lw::ui {
namespace {

struct Offer {
    std::string name;
    Icon icon;
    std::string description;
    Money price;
    Money upkeep;
    campaign::Command command;
};

class OfferDialog final : public Dialog {
public:
    OfferDialog(Session& session, std::string title, std::string verb, std::vector<Offer> offers)
        : session_(session), title_(std::move(title)), verb_(std::move(verb)), offers_(std::move(offers)) {}

    void show(Ui& ui) override {
        constexpr float step = Entry::height + space::tiny;
        Rect body = frame(ui, title_, 760, static_cast<float>(std::min<std::size_t>(offers_.size(), 7)) * step + 52);
        Rect foot = body.takeBottom(space::control, space::medium);
        scroller_.show(ui, body, [&](Rect& rest) {
            for (std::size_t i = 0; i < offers_.size(); ++i) {
                const Offer& offer = offers_[i];
                const Entry spec{.control = {.label = offer.name},
                                 .icon = offer.icon,
                                 .detail = offer.description,
                                 .note = formatMoney(offer.price),
                                 .selected = i == chosen_};
                chosen_ = entry(ui, rest.takeTop(step), spec) ? i : chosen_;
            }
        });
        if (offers_.empty()) {
            return;
        }
        const Offer& offer = offers_[chosen_];
        const std::string refusal = refusalOf(session_.console().check(offer.command));
        if (takeButton(ui, foot,
                       {.label = verb_, .emphasis = Emphasis::Primary, .key = SDLK_RETURN, .refusal = refusal}) &&
            session_.submit(offer.command)) {
            ui.screens().close();
        }
        const std::string terms =
            fmt::format("{} now, then {} a month.", formatMoney(offer.price), formatMoney(offer.upkeep));
        label(ui, foot, refusal.empty() ? terms : refusal,
              {Type::Body, refusal.empty() ? palette::muted : palette::warning});
    }

private:
    Session& session_;
    std::string title_;
    std::string verb_;
    std::vector<Offer> offers_;
    std::size_t chosen_ = 0;
    Scroller scroller_;
};

} // namespace

std::unique_ptr<Dialog> offerAircraft(Session& session, geoscape::BaseId base) {
    std::vector<Offer> offers;
    for (const rules::CraftType& type : session.rules().geo.craft) {
        if (type.role == rules::CraftRole::Ufo) {
            continue;
        }
        std::string description = fmt::format("{} · range {} · radar {} · hull {:.0f}", formatSpeed(type.speed),
                                              formatKm(type.range), formatKm(type.sensors), type.hull);
        for (const auto& weapon : type.weapons) {
            description += description.ends_with(weapon->name) ? "" : " · " + weapon->name;
        }
        description += type.seats > 0 ? " · " + counted(type.seats, "seat") : "";
        offers.push_back(
            {type.name, symbolOf(type), description, type.price, type.upkeep, campaign::BuyAircraft{base, type}});
    }
    return std::make_unique<OfferDialog>(session, "Buy an aircraft", "Buy", std::move(offers));
}

std::unique_ptr<Dialog> offerSoldiers(Session& session, geoscape::BaseId base) {
    constexpr PerEnum<rules::Role, const char*> duties{{"Makes the plan, and says when to go.",
                                                        "Finds the enemy unseen, and reports back.",
                                                        "Advances by fire and manoeuvre, and pins the enemy down.",
                                                        "Flanks the position, and breaks it with heavy weapons."}};
    const rules::CampaignRules& rules = session.rules().geo.campaign;
    std::vector<Offer> offers;
    for (const rules::Role role : allOf<rules::Role>()) {
        offers.push_back({capitalised(nameOf(role)), icons::soldier, duties[role], rules.soldierPrice,
                          rules.soldierUpkeep, campaign::HireSoldier{base, role}});
    }
    return std::make_unique<OfferDialog>(session, "Hire a soldier", "Hire", std::move(offers));
}

} // namespace lw::ui
