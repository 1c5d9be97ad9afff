#include "campaign/commands/charges.hpp"

#include "campaign/commands/aircraft_sale.hpp"
#include "core/find.hpp"
#include "geoscape/theatre/theatre.hpp"

#include <cmath>

namespace lw::campaign {
namespace {

using geoscape::Account;

class PriceList {
public:
    explicit PriceList(const geoscape::Theatre& theatre) : theatre_(theatre), rules_(theatre.setting.rules->campaign) {}

    Charge operator()(const PlaceBase& /*command*/) const {
        return {Account::Construction, theatre_.humans.bases.nextPlan(theatre_.setting.rules->campaign).price};
    }
    Charge operator()(const BuildFacility& command) const {
        return {Account::Construction, command.type ? command.type->price : Money{}};
    }

    Charge operator()(const Demolish& command) const {
        const geoscape::HumanBase* base = theatre_.humans.bases.find(command.base);
        const geoscape::Facility* facility = base ? base->facilities().at(command.cell) : nullptr;
        return {Account::Construction, facility && facility->readyAt ? -facility->paid : Money{}};
    }

    Charge operator()(const BuyAircraft& command) const {
        return {Account::Aircraft, command.type ? command.type->price : Money{}};
    }

    Charge operator()(const SellAircraft& command) const {
        return {Account::Aircraft,
                theatre_.humans.bases.ownerOf(command.aircraft) ? -saleOf(theatre_, command.aircraft).price : Money{}};
    }

    Charge operator()(const HireSoldier& /*command*/) const { return {Account::Hiring, rules_.soldierPrice}; }
    Charge operator()(const HireStaff& command) const {
        return {Account::Hiring, rules_.wages[command.staff].price * bounded(command.count)};
    }
    Charge operator()(const SendStaff& command) const {
        return {Account::Market, rules_.freight * bounded(command.count)};
    }
    Charge operator()(const SendSoldier& /*command*/) const { return {Account::Market, rules_.freight}; }

    Charge operator()(const Buy& command) const {
        return {Account::Market,
                command.item ? command.item->price.value_or(Money{}) * bounded(command.count) : Money{}};
    }

    Charge operator()(const Sell& command) const {
        if (!command.item) {
            return {};
        }
        const bool salvaged = theatre_.humans.log.findOf(command.item) != nullptr;
        return {salvaged ? Account::Salvage : Account::Market, -command.item->value * bounded(command.count)};
    }

    Charge operator()(const SendItems& command) const {
        const double each = command.item && command.item->kind != rules::ItemKind::Captive ? command.item->bulk : 1;
        return {Account::Market, rules_.freight * static_cast<std::int64_t>(std::ceil(each * bounded(command.count)))};
    }

    Charge operator()(const QueueManufacture& command) const {
        return {Account::Manufacture, command.project ? command.project->cost * bounded(command.count) : Money{}};
    }

    Charge operator()(const CancelJob& command) const {
        const geoscape::HumanBase* base = theatre_.humans.bases.find(command.base);
        const geoscape::Job* job = base ? base->workshop().find(command.job) : nullptr;
        return {Account::Manufacture, job ? -job->paidEach * job->toMake() : Money{}};
    }

    Charge operator()(const LeaveToLocals& command) const {
        const geoscape::Site* site = theatre_.sites.find(command.site);
        return {Account::Salvage, site && site->ufoType ? -shareOf(site->ufoType->price, rules_.localsShare) : Money{}};
    }

    Charge operator()(const PlayRuse& command) const {
        return {Account::Construction, command.ruse ? command.ruse->price : Money{}};
    }

    Charge operator()(const AnswerRequest& command) const {
        const rules::RequestOption* option =
            command.request ? findOrNull(command.request->options, command.option, &rules::RequestOption::id) : nullptr;
        return {Account::Grants, option ? -option->funds : Money{}};
    }

    template <class Free>
    Charge operator()(const Free& /*command*/) const {
        return {};
    }

private:
    /// A count that would be refused must not overflow the price.
    static int bounded(int count) { return std::clamp(count, 0, rules::mostInOneOrder); }

    const geoscape::Theatre& theatre_;
    const rules::CampaignRules& rules_;
};

} // namespace

Charge chargeFor(const geoscape::Theatre& theatre, const Command& command) {
    return std::visit(PriceList(theatre), command);
}

Verdict checkFunds(const geoscape::Theatre& theatre, const Command& command) {
    const Money price = chargeFor(theatre, command).amount;
    if (!theatre.humans.ledger.canPay(price)) {
        return refuse(TooExpensive{price, theatre.humans.ledger.funds()});
    }
    return {};
}

} // namespace lw::campaign
