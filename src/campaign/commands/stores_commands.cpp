#include "campaign/commands/checks.hpp"
#include "campaign/commands/geo_commands.hpp"
#include "geoscape/theatre/logistics.hpp"

namespace lw::campaign {

using geoscape::HumanBase;
using geoscape::Theatre;

namespace {

Result<> checkInStock(const Theatre& theatre, geoscape::BaseId id, rules::Stock stock) {
    return ownBase(theatre, id).and_then([&](const HumanBase* base) {
        return checkCount(stock.count).and_then([&] { return checkHolds(*base, stock); });
    });
}

} // namespace

Result<> checkCommand(const Theatre& /*theatre*/, const SetRoleLoadout& command) {
    return rules::checkLoadout(command.loadout);
}

void applyCommand(Theatre& theatre, const SetRoleLoadout& command) {
    theatre.armoury.loadouts[command.role] = command.loadout;
}

Result<> checkCommand(const Theatre& /*theatre*/, const SetRestocking& /*command*/) {
    return {};
}

void applyCommand(Theatre& theatre, const SetRestocking& command) {
    theatre.armoury.restocking = command.restocking;
}

Result<> checkCommand(const Theatre& theatre, const Buy& command) {
    return ownBase(theatre, command.base).and_then([&](const HumanBase* base) -> Result<> {
        if (!command.item || !command.item->price) {
            return fail("That is not for sale.");
        }
        return checkKnown(theatre, command.item->needs)
            .and_then([&] { return checkCount(command.count); })
            .and_then(
                [&] { return base->checkRoomFor(geoscape::footprintOf(rules::Stock{command.item, command.count})); });
    });
}

void applyCommand(Theatre& theatre, const Buy& command) {
    dispatch(theatre, *theatre.base(command.base), rules::Stock{command.item, command.count},
             theatre.rules->campaign.delivery, *command.item->price * command.count);
}

Result<> checkCommand(const Theatre& theatre, const Sell& command) {
    return checkInStock(theatre, command.base, {command.item, command.count});
}

void applyCommand(Theatre& theatre, const Sell& command) {
    theatre.base(command.base)->stores().take({command.item, command.count});
}

Result<> checkCommand(const Theatre& theatre, const SendItems& command) {
    const rules::Stock stock{command.item, command.count};
    return checkInStock(theatre, command.from, stock).and_then([&] {
        return checkDestination(theatre, command.from, command.to, stock);
    });
}

void applyCommand(Theatre& theatre, const SendItems& command) {
    const rules::Stock stock{command.item, command.count};
    theatre.base(command.from)->stores().take(stock);
    dispatch(theatre, *theatre.base(command.to), stock, theatre.rules->campaign.delivery,
             command.item->value * command.count);
}

} // namespace lw::campaign
