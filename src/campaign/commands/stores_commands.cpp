#include "campaign/commands/checks.hpp"
#include "campaign/commands/geo_commands.hpp"
#include "geoscape/human/logistics.hpp"

namespace lw::campaign {

using geoscape::GeoContext;
using geoscape::HumanBase;
using geoscape::Humans;
using geoscape::Theatre;

namespace {

Verdict checkInStock(const Theatre& theatre, geoscape::BaseId id, rules::Stock stock) {
    return ownBase(theatre, id).and_then([&](const HumanBase* base) {
        return checkCount(stock.count).and_then([&] { return checkHolds(*base, stock); });
    });
}

} // namespace

Verdict checkCommand(const Theatre& /*theatre*/, const SetRoleLoadout& command) {
    return verdictOf(rules::checkLoadout(command.loadout));
}

void applyCommand(Humans& humans, const GeoContext& /*context*/, const SetRoleLoadout& command) {
    humans.armoury.loadouts[command.role] = command.loadout;
}

Verdict checkCommand(const Theatre& /*theatre*/, const SetRestocking& /*command*/) {
    return {};
}

void applyCommand(Humans& humans, const GeoContext& /*context*/, const SetRestocking& command) {
    humans.armoury.restocking = command.restocking;
}

Verdict checkCommand(const Theatre& theatre, const Buy& command) {
    return ownBase(theatre, command.base).and_then([&](const HumanBase* base) -> Verdict {
        if (!command.item || !command.item->price) {
            return refuse(Problem::NotForSale);
        }
        return checkKnown(theatre, command.item->needs)
            .and_then([&] { return checkCount(command.count); })
            .and_then([&] {
                return verdictOf(base->checkRoomFor(geoscape::footprintOf(rules::Stock{command.item, command.count})));
            });
    });
}

void applyCommand(Humans& humans, const GeoContext& context, const Buy& command) {
    dispatch(*humans.bases.find(command.base), rules::Stock{command.item, command.count},
             context.rules().campaign.delivery, *command.item->price * command.count, context.now());
}

Verdict checkCommand(const Theatre& theatre, const Sell& command) {
    return checkInStock(theatre, command.base, {command.item, command.count});
}

void applyCommand(Humans& humans, const GeoContext& /*context*/, const Sell& command) {
    humans.bases.find(command.base)->stores().take({command.item, command.count});
}

Verdict checkCommand(const Theatre& theatre, const SendItems& command) {
    const rules::Stock stock{command.item, command.count};
    return checkInStock(theatre, command.from, stock).and_then([&] {
        return checkDestination(theatre, command.from, command.to, stock);
    });
}

void applyCommand(Humans& humans, const GeoContext& context, const SendItems& command) {
    const rules::Stock stock{command.item, command.count};
    humans.bases.find(command.from)->stores().take(stock);
    dispatch(*humans.bases.find(command.to), stock, context.rules().campaign.delivery,
             command.item->value * command.count, context.now());
}

} // namespace lw::campaign
