#include "ui/screens/geoscape/deputy_log.hpp"

#include "core/overloaded.hpp"
#include "ui/screens/common/words.hpp"

#include <map>

namespace lw::ui {
namespace {

/// Empty for an order that is not the supply department's, or is not worth mentioning.
Text describeSupplyOrder(const campaign::Command& command) {
    using namespace campaign;
    const auto about = [](Phrase message, const auto& rule) {
        return translate(message, {{"name", shownName(*rule)}});
    };
    return std::visit(
        // TRANSLATORS: These are listed in "Supply {orders}: {amount}.", and say what the department did.
        Overloaded{[](const PlaceBase& order) {
                       return trc("supply log", "founded {base}", {{"base", verbatim(order.name)}});
                   },
                   [&](const BuildFacility& order) {
                       return about(phraseIn("supply log", "began building {name}"), order.type);
                   },
                   [&](const BuyAircraft& order) { return about(phraseIn("supply log", "bought {name}"), order.type); },
                   [&](const Buy& order) { return about(phraseIn("supply log", "bought {name}"), order.item); },
                   [&](const Sell& order) { return about(phraseIn("supply log", "sold {name}"), order.item); },
                   [&](const QueueManufacture& order) {
                       return about(phraseIn("supply log", "ordered {name}"), order.project);
                   },
                   [&](const FitWeapon& order) { return about(phraseIn("supply log", "fitted {name}"), order.item); },
                   [&](const SendItems& order) { return about(phraseIn("supply log", "sent {name}"), order.item); },
                   [](const HireStaff& order) {
                       return order.staff == rules::Staff::Scientist ? trc("supply log", "hired scientists")
                                                                     : trc("supply log", "hired engineers");
                   },
                   [](const HireSoldier& /*order*/) { return trc("supply log", "hired soldiers"); },
                   [](const SetRoleLoadout& /*order*/) { return trc("supply log", "upgraded loadouts"); },
                   [](const Transfer& /*order*/) { return trc("supply log", "moved an aircraft"); },
                   [](const auto& /*other*/) { return Text(); }},
        command);
}

struct NightOfSupply {
    std::vector<Text> orders;
    Money spent;
};

} // namespace

std::vector<NewsItem> newsItemsOf(std::span<const game::DeputyOrder> orders) {
    std::vector<NewsItem> items;
    std::map<GameTime, NightOfSupply> nights;
    for (const auto& [time, command, price] : orders) {
        if (const auto* research = std::get_if<campaign::QueueResearch>(&command)) {
            items.push_back({.sentence = tr("Research took up {topic}.", {{"topic", shownName(*research->topic)}}),
                             .colour = palette::science,
                             .time = time});
        } else if (const Text done = describeSupplyOrder(command); !done.empty()) {
            NightOfSupply& night = nights[time];
            night.spent = night.spent + price;
            if (std::ranges::none_of(night.orders, [&](const Text& listed) { return listed == done; })) {
                night.orders.push_back(done);
            }
        }
    }
    for (const auto& [time, night] : nights) {
        items.push_back({.sentence = tr("Supply {orders}: {amount}.", {{"orders", joined(night.orders, ", ")},
                                                                       {"amount", formatSigned(-night.spent)}}),
                         .colour = palette::muted,
                         .time = time});
    }
    return items;
}

} // namespace lw::ui
