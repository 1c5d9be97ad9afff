#include "geoscape/theatre/logistics.hpp"

#include "core/overloaded.hpp"
#include "geoscape/common/clock.hpp"

namespace lw::geoscape {
namespace {

Notice noticeOf(NoticeKind kind, const Cargo& cargo, const HumanBase* base) {
    return {.kind = kind,
            .base = base ? std::optional(base->named()) : std::nullopt,
            .subject = titleOf(cargo),
            .count = countOfCargo(cargo)};
}

void unload(Theatre& theatre, HumanBase& base, const Cargo& cargo) {
    std::visit(Overloaded{[&](const rules::Stock& stock) { base.stores().add(stock); },
                          [&](const Hires& hires) { base.changeStaff(hires.staff, hires.count); },
                          [&](const Soldier& soldier) { base.addSoldier(soldier); },
                          [&](Ref<rules::CraftType> type) { theatre.commission(base, *type); }},
               cargo);
}

void restockBase(Theatre& theatre, HumanBase& base) {
    Stores expected = base.stores();
    std::vector<const Soldier*> soldiers = soldiersAtHome(base);
    for (const Delivery& delivery : base.deliveries()) {
        if (const auto* stock = std::get_if<rules::Stock>(&delivery.cargo)) {
            expected.add(*stock);
        } else if (const auto* soldier = std::get_if<Soldier>(&delivery.cargo)) {
            soldiers.push_back(soldier);
        }
    }
    Money spent;
    const auto forSale = [&](const rules::ItemRule& item) { return theatre.isForSale(item); };
    for (const rules::Stock& stock : theatre.armoury.shoppingList(soldiers, expected, forSale)) {
        if (const Money price = *stock.item->price * stock.count; spent + price <= theatre.ledger.funds()) {
            spent = spent + price;
            dispatch(theatre, base, stock, theatre.rules->campaign.delivery, price);
            base.deliveries().back().routine = true;
        }
    }
    if (spent > Money{}) {
        theatre.ledger.enter(theatre.now(), Account::Market, -spent);
        theatre.news.post({.kind = NoticeKind::Restocked, .base = base.named(), .amount = spent});
    }
}

} // namespace

void dispatch(const Theatre& theatre, HumanBase& to, Cargo cargo, Duration takes, Money refund) {
    const GameTime due = theatre.now() + std::max(takes, Duration(1));
    to.deliveries().push_back({std::move(cargo), nextBeat(due - Duration(1), 1h), refund});
}

void receiveDeliveries(Theatre& theatre) {
    for (HumanBase& base : theatre.bases) {
        const auto isDue = [&](const Delivery& delivery) { return delivery.arrives <= theatre.now(); };
        for (const Delivery& delivery : base.deliveries()) {
            if (!isDue(delivery)) {
                continue;
            }
            unload(theatre, base, delivery.cargo);
            if (!delivery.routine) {
                theatre.news.post(noticeOf(NoticeKind::Delivered, delivery.cargo, &base));
            }
        }
        std::erase_if(base.deliveries(), isDue);
    }
}

void reroute(Theatre& theatre, Delivery delivery, earth::Position ruin) {
    HumanBase* nearest = nullptr;
    for (HumanBase& base : theatre.bases) {
        const bool nearer =
            !nearest || earth::distance(base.position(), ruin) < earth::distance(nearest->position(), ruin);
        nearest = nearer && base.checkRoomFor(footprintOf(delivery.cargo)) ? &base : nearest;
    }
    Notice notice =
        noticeOf(nearest ? NoticeKind::DeliveryRerouted : NoticeKind::DeliveryRefunded, delivery.cargo, nearest);
    if (nearest) {
        nearest->deliveries().push_back(std::move(delivery));
    } else {
        notice.amount = delivery.refund;
        theatre.ledger.enter(theatre.now(), Account::Market, delivery.refund);
    }
    theatre.news.post(std::move(notice));
}

std::vector<const Soldier*> soldiersAtHome(const HumanBase& base) {
    return base.garrison(GameTime::max());
}

void restock(Theatre& theatre) {
    // A garrison that is fighting has its kit out of the stores, and lacks nothing.
    if (theatre.armoury.restocking && !theatre.encounter) {
        for (HumanBase& base : theatre.bases) {
            restockBase(theatre, base);
        }
    }
}

} // namespace lw::geoscape
