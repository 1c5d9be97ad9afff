#include "generate/samples/known_values.hpp"

#include "core/text.hpp"
#include "game/game.hpp"
#include "game/game_state.hpp"
#include "generate/samples/format_2_values.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

namespace lw::samples {
namespace {

std::string stocksText(std::span<const rules::Stock> stocks) {
    std::string text;
    for (const auto& [item, count] : stocks) {
        text += fmt::format(" {}*{}", item->id, count);
    }
    return text;
}

class Describer : Lines {
public:
    explicit Describer(const game::Game& game) : game_(game), theatre_(game.state().campaign.theatre()) {}

    std::vector<std::string> describe() && {
        campaign();
        accounts();
        for (const geoscape::HumanBase& each : theatre_.humans.bases) {
            base(each);
        }
        research();
        sky();
        overmind();
        if (game_.battle()) {
            battle(game_.battle()->view());
        }
        addFormat2Values(game_, *this);
        return take();
    }

private:
    void campaign() {
        const campaign::PlayerView view = game_.view();
        add("time {} day {:.3f} {} {}", timeText(view.now), inDays(view.elapsed), view.difficulty->id,
            nameOf(view.standing));
        add("defeat {}", view.defeat ? nameOf(*view.defeat) : "-");
        add("battles {} won {} ufos-downed {}", view.battlesFought, view.battlesWon, view.ufosDowned);
        for (const geoscape::Department department : allOf<geoscape::Department>()) {
            add("desk {} delegated {}", nameOf(department), view.delegated[department]);
        }
        for (const campaign::BlocView& bloc : view.blocs) {
            add("bloc {} panic {:.2f} wavering {} left {}", bloc.bloc->id, bloc.panic, bloc.wavering, bloc.left);
        }
        const campaign::Inventory inventory = game_.inventory();
        for (const rules::Role role : allOf<rules::Role>()) {
            add("loadout {}{}", nameOf(role), stocksText(inventory.loadouts[role]));
        }
        for (const geoscape::Fallen& fallen : game_.people().memorial) {
            add("fallen {} {} {} at {}", fallen.name, timeText(fallen.time), nameOf(fallen.death), fallen.place);
        }
    }

    void accounts() {
        const campaign::Accounts accounts = game_.accounts();
        add("funds {} months {} readings {}", game_.view().funds.dollars, accounts.months.size(),
            accounts.readings.size());
        const geoscape::Score& score = accounts.score;
        add("this month detected {} downed {} won {} lost {} fallen {} discoveries {}", score.ufosDetected,
            score.ufosDowned, score.battlesWon, score.battlesLost, score.soldiersLost, score.discoveries);
        for (const geoscape::Account account : allOf<geoscape::Account>()) {
            add("account {} this month {} last month {}", nameOf(account), accounts.flows[account].dollars,
                accounts.months.empty() ? 0 : accounts.months.back().flows[account].dollars);
        }
    }

    void base(const geoscape::HumanBase& base) {
        const std::string& name = base.name();
        add("base {} {} scientists {} engineers {}", name, placeText(base.position()),
            base.staff(rules::Staff::Scientist), base.staff(rules::Staff::Engineer));
        add("stores {}{}", name, stocksText(base.stores().all()));
        for (const geoscape::Facility& facility : base.facilities().all()) {
            add("facility {} {} {},{} ready {}", name, facility.placed.type->id, facility.placed.corner.column,
                facility.placed.corner.row, timeText(facility.readyAt));
        }
        for (const geoscape::Soldier& soldier : base.soldiers()) {
            add("soldier {} {} {} aim {:.3f} nerve {:.3f} stealth {:.3f} battles {} kills {} kit{}", name, soldier.name,
                nameOf(soldier.role), soldier.aim, soldier.nerve, soldier.stealth, soldier.battles(), soldier.kills(),
                stocksText(soldier.kit));
        }
        for (const geoscape::Job& job : base.workshop().jobs()) {
            add("job {} {} {} of {}", name, job.project->id, job.made, job.count);
        }
        for (const geoscape::Delivery& delivery : base.deliveries()) {
            add("delivery {} {} worth {}", name, timeText(delivery.arrives), delivery.refund.dollars);
        }
        for (const geoscape::Craft& each : base.aircraft()) {
            craft(each);
        }
    }

    void craft(const geoscape::Craft& craft) {
        const geoscape::Flight& flight = craft.flight();
        std::string mounts;
        for (const geoscape::Mount& mount : flight.mounts) {
            mounts += fmt::format(" {}*{}", mount.weapon->id, mount.rounds);
        }
        add("craft {} {} {} {} {} {} fuel {:.1f} damage {:.2f}{}", nameOf(flight.id.side), flight.id.serial.number,
            flight.type->id, nameOf(craft.mission().kind()), nameOf(craft.mission().state()),
            placeText(flight.position), flight.fuel.value, flight.damage, mounts);
    }

    void research() {
        for (const geoscape::Discovery& discovery : theatre_.humans.research.discoveries()) {
            add("discovery {} {} days {} soldier-fell {}", discovery.topic->id, timeText(discovery.time),
                groupDigits(discovery.facts.days), discovery.circumstances[rules::Circumstance::SoldierFell]);
        }
        for (const auto topic : theatre_.humans.research.queue()) {
            add("queued {}", topic->id);
        }
    }

    void sky() {
        for (const geoscape::Site& site : theatre_.sites) {
            add("site {} {} {} crew {} ends {}", site.id.number, nameOf(site.kind), placeText(site.position), site.crew,
                timeText(site.endsAt));
        }
        for (const geoscape::Contact& contact : theatre_.humans.contacts.all()) {
            add("contact {} ufo {} tracked {}", contact.id.number, contact.ufo.serial.number, contact.tracked);
        }
        for (const geoscape::Dogfight& fight : theatre_.dogfights.all()) {
            add("dogfight {} {} attacks {} since {}", nameOf(fight.attacker.side), fight.attacker.serial.number,
                fight.prey.serial.number, timeText(fight.began));
        }
    }

    void overmind() {
        const geoscape::Overmind& mind = theatre_.overmind;
        const geoscape::AlienTally& tally = mind.journal().tally();
        add("overmind resources {} technology {:.2f} launched {} lost {} gain {} events {} snapshots {}",
            mind.assets().resources, mind.assets().technology, tally.ufosLaunched, tally.ufosLost, tally.gain,
            mind.journal().history().size(), mind.journal().snapshots().size());
        for (const geoscape::Outpost& outpost : mind.assets().outposts) {
            add("outpost {} level {}", placeText(outpost.position), outpost.level);
        }
        for (const auto& task : mind.tasks()) {
            add("task {} {} {}", task->id().number, task->rule().id, placeText(task->objective().place));
            for (const geoscape::Craft& ufo : task->ufos()) {
                craft(ufo);
            }
        }
    }

    void battle(const battle::BattleView& view) {
        add("battle {} {} {} at {:.1f} s {} {}", nameOf(view.site), nameOf(view.biome), view.race->id,
            inSeconds(view.elapsed), nameOf(view.plan.manoeuvre), nameOf(view.plan.phase));
        for (const battle::SquadMemberView& soldier : view.soldiers) {
            add("fighting {} {} {:.2f},{:.2f} health {:.3f} rounds {} grenades {} smoke {} rockets {}", soldier.name,
                nameOf(soldier.figure.status), soldier.figure.position.x, soldier.figure.position.y,
                soldier.figure.health, soldier.rounds, soldier.ordnance[rules::Ordnance::Grenade],
                soldier.ordnance[rules::Ordnance::Smoke], soldier.ordnance[rules::Ordnance::Rocket]);
        }
        for (const battle::AgentView& figure : view.others) {
            add("seen {} {} {:.2f},{:.2f}", figure.unit->id, nameOf(figure.status), figure.position.x,
                figure.position.y);
        }
        terrain(*view.field);
    }

    /// How many cells have each ground and each feature, and the sum of their numbers, which tells where they are.
    void terrain(const battle::Field& field) {
        std::map<std::string, std::pair<std::size_t, std::size_t>> cells;
        for (std::size_t i = 0; i < field.cellsOnALevel(); ++i) {
            const battle::Tile& tile = field.tileNumber(i);
            for (const std::string& name :
                 {fmt::format("ground {}", field.types().grounds[static_cast<std::size_t>(tile.ground)].id),
                  fmt::format("feature {}", field.types().features[static_cast<std::size_t>(tile.feature)].id)}) {
                ++cells[name].first;
                cells[name].second += i;
            }
        }
        for (const auto& [name, sums] : cells) {
            add("{} cells {} sum {}", name, sums.first, sums.second);
        }
    }

    const game::Game& game_;
    const geoscape::Theatre& theatre_;
};

} // namespace

std::vector<std::string> knownValuesOf(const game::Game& game) {
    return Describer(game).describe();
}

} // namespace lw::samples
