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

/// Only what battles use up and what takes no parts is made unasked, so that restocking never spends salvage.
Ref<rules::ProjectRule> refillFor(const Theatre& theatre, const HumanBase& base, const rules::ItemRule& item) {
    if (!item.gear || !isSpent(item.gear->slot) ||
        base.facilities().pace(rules::Staff::Engineer, base.staff(rules::Staff::Engineer)) <= 0 ||
        base.workshop().isFull()) {
        return {};
    }
    const auto project = std::ranges::find_if(theatre.rules->projects, [&](const rules::ProjectRule& each) {
        return each.item == Ref(item) && each.parts.empty() && theatre.research.knows(each.needs);
    });
    return project == theatre.rules->projects.end() ? Ref<rules::ProjectRule>() : *project;
}

/// Returns what it cost, which is nothing if the funds did not allow it.
Money order(Theatre& theatre, HumanBase& base, rules::Stock stock) {
    const bool bought = theatre.isForSale(*stock.item);
    const auto project = refillFor(theatre, base, *stock.item);
    stock.count = std::min(stock.count, rules::mostInOneOrder);
    if (!bought && !project) {
        return {};
    }
    const Money price = (bought ? *stock.item->price : project->cost) * stock.count;
    if (!theatre.ledger.canPay(price)) {
        return {};
    }
    theatre.ledger.enter(bought ? Account::Market : Account::Manufacture, -price);
    if (bought) {
        dispatch(theatre, base, stock, theatre.rules->campaign.delivery, price);
        base.deliveries().back().routine = true;
    } else {
        base.workshop().queue(project, stock.count);
    }
    return price;
}

void restockBase(Theatre& theatre, HumanBase& base) {
    Stores expected = base.stores();
    for (const Job& job : base.workshop().jobs()) {
        if (job.project->item) {
            expected.add({job.project->item, job.toMake()});
        }
    }
    std::vector<const Soldier*> soldiers = soldiersAtHome(base);
    for (const Delivery& delivery : base.deliveries()) {
        if (const auto* stock = std::get_if<rules::Stock>(&delivery.cargo)) {
            expected.add(*stock);
        } else if (const auto* soldier = std::get_if<Soldier>(&delivery.cargo)) {
            soldiers.push_back(soldier);
        }
    }
    Money spent;
    const auto canGet = [&](const rules::ItemRule& item) {
        return theatre.isForSale(item) || refillFor(theatre, base, item);
    };
    for (const rules::Stock& stock : theatre.armoury.shoppingList(soldiers, expected, canGet)) {
        spent = spent + order(theatre, base, stock);
    }
    if (spent > Money{}) {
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
        // A soldier sleeps on the floor rather than be written off.
        const bool fits =
            std::holds_alternative<Soldier>(delivery.cargo) || base.checkRoomFor(footprintOf(delivery.cargo));
        nearest = nearer && fits ? &base : nearest;
    }
    Notice notice =
        noticeOf(nearest ? NoticeKind::DeliveryRerouted : NoticeKind::DeliveryRefunded, delivery.cargo, nearest);
    if (nearest) {
        nearest->deliveries().push_back(std::move(delivery));
    } else {
        notice.amount = delivery.refund;
        theatre.ledger.enter(Account::Market, delivery.refund);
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
