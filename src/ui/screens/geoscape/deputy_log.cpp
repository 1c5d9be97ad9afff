#include "ui/screens/geoscape/deputy_log.hpp"

#include "core/overloaded.hpp"
#include "ui/screens/common/words.hpp"

#include <fmt/format.h>

#include <map>

namespace lw::ui {
namespace {

/// Nothing for what is not the supply desk's, or is not worth a line.
std::string deedOf(const campaign::Command& command) {
    using namespace campaign;
    using Words = std::string;
    return std::visit(Overloaded{[](const PlaceBase& order) { return "founded " + order.name; },
                                 [](const BuildFacility& order) { return "began building " + order.type->name; },
                                 [](const BuyAircraft& order) { return "bought " + order.type->name; },
                                 [](const Buy& order) { return "bought " + order.item->name; },
                                 [](const Sell& order) { return "sold " + order.item->name; },
                                 [](const QueueManufacture& order) { return "ordered " + order.project->name; },
                                 [](const FitWeapon& order) { return "fitted " + order.item->name; },
                                 [](const SendItems& order) { return "sent " + order.item->name; },
                                 [](const HireStaff& order) { return fmt::format("hired {}s", nameOf(order.staff)); },
                                 [](const HireSoldier& /*order*/) { return Words("hired soldiers"); },
                                 [](const SetRoleLoadout& /*order*/) { return Words("upgraded loadouts"); },
                                 [](const Transfer& /*order*/) { return Words("moved an aircraft"); },
                                 [](const auto& /*other*/) { return Words(); }},
                      command);
}

struct NightOfSupply {
    std::string deeds;
    Money spent;
};

} // namespace

std::vector<Story> storiesOf(std::span<const game::DeputyOrder> orders) {
    std::vector<Story> stories;
    std::map<GameTime, NightOfSupply> nights;
    for (const auto& [time, command, price] : orders) {
        if (const auto* research = std::get_if<campaign::QueueResearch>(&command)) {
            stories.push_back({.sentence = "Research took up " + research->topic->name + ".",
                               .colour = palette::science,
                               .time = time});
        } else if (const std::string deed = deedOf(command); !deed.empty()) {
            NightOfSupply& night = nights[time];
            night.spent = night.spent + price;
            if (night.deeds.find(deed) == std::string::npos) {
                appendName(night.deeds, deed);
            }
        }
    }
    for (const auto& [time, night] : nights) {
        stories.push_back({.sentence = fmt::format("Supply {}: {}.", night.deeds, formatSigned(-night.spent)),
                           .colour = palette::muted,
                           .time = time});
    }
    return stories;
}

} // namespace lw::ui
