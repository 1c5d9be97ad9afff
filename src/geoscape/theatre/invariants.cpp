#include "geoscape/common/clock.hpp"
#include "geoscape/theatre/theatre.hpp"

#include <set>

namespace lw::geoscape {
namespace {

constexpr int mostStaff = 1'000'000;

/// Keeps the first complaint.
class Audit {
public:
    explicit Audit(const Theatre& theatre) : theatre_(theatre) {}

    Result<> run() {
        require(theatre_.now() >= GameTime() && isOnBeat(theatre_.now(), tickLength), "the clock is not on a tick");
        require(theatre_.elapsed() >= Duration::zero(), "it ends before it begins");
        require(theatre_.humans.monthsInDebt >= 0, "a debt is of less than no months");
        for (const HumanBase& base : theatre_.humans.bases) {
            checkBase(base);
        }
        checkSky();
        checkSites();
        checkPrisoners();
        checkResearch();
        return complaint_ ? fail(complaint_) : Result<>();
    }

private:
    void require(bool holds, const char* otherwise) { complaint_ = complaint_ || holds ? complaint_ : otherwise; }

    void checkStocks(std::span<const rules::Stock> stocks) {
        for (const rules::Stock& stock : stocks) {
            require(stock.count > 0, "a stock is empty or negative");
            require(rules::countIn(stocks, stock.item) == stock.count, "an item is listed twice");
        }
    }

    void checkBase(const HumanBase& base) {
        require(theatre_.humans.bases.find(base.id()) == &base &&
                    base.id().number <= theatre_.humans.bases.everFounded(),
                "two bases have one id");
        checkStocks(base.stores().all());
        for (const rules::Staff staff : allOf<rules::Staff>()) {
            require(base.staff(staff) >= 0 && base.staff(staff) <= mostStaff,
                    "a base has an impossible number of staff");
        }
        for (const Soldier& soldier : base.soldiers()) {
            require(soldiers_.insert(soldier.id).second, "two soldiers have one id");
            require(!soldier.aboard || theatre_.humans.bases.ownerOf(*soldier.aboard) == &base,
                    "a soldier is aboard an aircraft that is not there");
            checkStocks(soldier.kit);
        }
        for (const Craft& craft : base.aircraft()) {
            const Flight& flight = craft.flight();
            require(flight.id.side == Side::Human && flight.home, "an aircraft has no home");
            require(flight.id.serial.number <= theatre_.humans.bases.aircraftEverOwned() &&
                        theatre_.find(flight.id) == &craft,
                    "two aircraft have one id");
            require(!flight.orders.site || theatre_.sites.find(*flight.orders.site),
                    "an aircraft is bound for a site that is not there");
        }
    }

    void checkSky() {
        theatre_.overmind.forEachUfo([&](const Craft& ufo) {
            require(ufo.id().side == Side::Alien && theatre_.find(ufo.id()) == &ufo, "two UFOs have one id");
        });
        for (const Contact& contact : theatre_.humans.contacts.all()) {
            require(contact.ufo.side == Side::Alien && (!contact.tracked || theatre_.find(contact.ufo)),
                    "the radar tracks a UFO that is not there");
        }
        for (const Dogfight& fight : theatre_.dogfights.all()) {
            require(theatre_.humans.bases.ownerOf(fight.of(Side::Human)) &&
                        theatre_.overmind.find(fight.of(Side::Alien)),
                    "a dogfight lacks one of its craft");
        }
    }

    void checkSites() {
        for (const Site& site : theatre_.sites) {
            require(theatre_.sites.find(site.id) == &site && site.id.number <= theatre_.sites.everOpened(),
                    "two sites have one id");
            require(!site.landedUfo || theatre_.overmind.find(*site.landedUfo), "a site's UFO is not there");
            require(!site.outpost || theatre_.overmind.assets().outpost(*site.outpost),
                    "a site's outpost is not there");
            require(site.damage >= 0 && site.damage <= 1 && site.crew >= 0, "a site's damage or crew is out of range");
        }
        if (const auto& encounter = theatre_.encounter) {
            const HumanBase* base = theatre_.humans.bases.find(encounter->base);
            require(base && theatre_.sites.find(encounter->site) &&
                        (!encounter->transport || theatre_.humans.bases.ownerOf(*encounter->transport) == base),
                    "a battle lacks its site, its base or its transport");
        }
    }

    void checkPrisoners() {
        for (const Prisoner& prisoner : theatre_.humans.prisoners) {
            require(soldiers_.insert(prisoner.soldier.id).second && !prisoner.soldier.aboard,
                    "a prisoner is also with us");
        }
        for (const Site& site : theatre_.sites) {
            const auto isHeld = [&](const Prisoner& prisoner) { return prisoner.soldier.id == site.prisoner; };
            require(!site.prisoner || std::ranges::any_of(theatre_.humans.prisoners, isHeld),
                    "a site holds a prisoner who was never taken");
        }
    }

    void checkResearch() {
        for (const auto topic : theatre_.humans.research.queue()) {
            require(!theatre_.humans.research.knows(topic), "a topic that is known is still queued");
            require(std::ranges::count(theatre_.humans.research.queue(), topic) == 1, "a topic is queued twice");
        }
    }

    const Theatre& theatre_;
    std::set<SoldierId> soldiers_;
    const char* complaint_ = nullptr;
};

} // namespace

Result<> checkInvariants(const Theatre& theatre) {
    return Audit(theatre).run();
}

} // namespace lw::geoscape
