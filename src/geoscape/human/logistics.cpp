#include "geoscape/human/logistics.hpp"

#include "core/overloaded.hpp"
#include "geoscape/common/clock.hpp"

namespace lw::geoscape {
namespace {

Notice noticeOf(NoticeKind kind, const Cargo& cargo, const HumanBase* base) {
    return {.kind = kind,
            .base = base ? std::optional(base->label()) : std::nullopt,
            .subject = subjectOfCargo(cargo),
            .count = countOfCargo(cargo)};
}

void unload(Bases& bases, HumanBase& base, const Cargo& cargo, const Airspace& sky) {
    std::visit(Overloaded{[&](const rules::Stock& stock) { base.stores().add(stock); },
                          [&](const Hires& hires) { base.changeStaff(hires.staff, hires.count); },
                          [&](const Soldier& soldier) { base.addSoldier(soldier); },
                          [&](Ref<rules::CraftType> type) { bases.commission(base, *type, sky); }},
               cargo);
}

/// Only what battles use up and what takes no parts is made unasked, so that restocking never spends salvage.
Ref<rules::ProjectRule> refillFor(const Humans& humans, const HumanBase& base, const rules::ItemRule& item,
                                  const GeoContext& context) {
    if (!item.gear || !isSpent(item.gear->slot) ||
        base.facilities().pace(rules::Staff::Engineer, base.staff(rules::Staff::Engineer)) <= 0 ||
        base.workshop().isFull()) {
        return {};
    }
    const auto project = std::ranges::find_if(context.rules().projects, [&](const rules::ProjectRule& each) {
        return each.item == Ref(item) && each.parts.empty() && humans.research.knows(each.needs);
    });
    return project == context.rules().projects.end() ? Ref<rules::ProjectRule>() : *project;
}

/// Returns what it cost, which is nothing if the funds did not allow it.
Money order(Humans& humans, HumanBase& base, rules::Stock stock, const GeoContext& context) {
    const bool bought = humans.isForSale(*stock.item);
    const auto project = refillFor(humans, base, *stock.item, context);
    stock.count = std::min(stock.count, rules::mostInOneOrder);
    if (!bought && !project) {
        return {};
    }
    const Money price = (bought ? *stock.item->price : project->cost) * stock.count;
    if (!humans.ledger.canPay(price)) {
        return {};
    }
    humans.ledger.enter(bought ? Account::Market : Account::Manufacture, -price);
    if (bought) {
        dispatch(base, stock, context.rules().campaign.delivery, price, context.now());
        base.deliveries().back().routine = true;
    } else {
        base.workshop().queue(project, stock.count);
    }
    return price;
}

void restockBase(Humans& humans, HumanBase& base, const GeoContext& context) {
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
        return humans.isForSale(item) || refillFor(humans, base, item, context);
    };
    for (const rules::Stock& stock : humans.armoury.shoppingList(soldiers, expected, canGet)) {
        spent = spent + order(humans, base, stock, context);
    }
    if (spent > Money{}) {
        context.post({.kind = NoticeKind::Restocked, .base = base.label(), .amount = spent});
    }
}

} // namespace

void dispatch(HumanBase& to, Cargo cargo, Duration takes, Money refund, GameTime now) {
    const GameTime due = now + std::max(takes, Duration(1));
    to.deliveries().push_back({std::move(cargo), nextBeat(due - Duration(1), 1h), refund});
}

void receiveDeliveries(Bases& bases, const GeoContext& context) {
    for (HumanBase& base : bases) {
        const auto isDue = [&](const Delivery& delivery) { return delivery.arrives <= context.now(); };
        for (const Delivery& delivery : base.deliveries()) {
            if (!isDue(delivery)) {
                continue;
            }
            unload(bases, base, delivery.cargo, context.sky);
            if (!delivery.routine) {
                context.post(noticeOf(NoticeKind::Delivered, delivery.cargo, &base));
            }
        }
        std::erase_if(base.deliveries(), isDue);
    }
}

void reroute(Humans& humans, Delivery delivery, earth::Position ruin, const GeoContext& context) {
    HumanBase* nearest = nullptr;
    for (HumanBase& base : humans.bases) {
        const bool nearer =
            !nearest || earth::distance(base.position(), ruin) < earth::distance(nearest->position(), ruin);
        // A soldier is taken in even without a free bed, since a refund would lose them for good.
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
        humans.ledger.enter(Account::Market, delivery.refund);
    }
    context.post(std::move(notice));
}

std::vector<const Soldier*> soldiersAtHome(const HumanBase& base) {
    return base.garrison(GameTime::max());
}

void restock(Humans& humans, const GeoContext& context) {
    if (humans.armoury.restocking) {
        for (HumanBase& base : humans.bases) {
            restockBase(humans, base, context);
        }
    }
}

} // namespace lw::geoscape
