#include "campaign/campaign.hpp"

#include "campaign/bridge/battle_bridge.hpp"
#include "campaign/commands/charges.hpp"
#include "campaign/commands/geo_commands.hpp"
#include "core/overloaded.hpp"
#include "rules/ruleset.hpp"

namespace lw::campaign {

Campaign::Campaign(const StaticData& staticData, const geoscape::Setup& setup)
    : battleRules_(staticData.rules->battle), geo_(staticData.rules->geo, *staticData.atlas, setup),
      battleSeeds_(setup.seed, "battles") {}

bool Campaign::update(Duration elapsed, GameTime notPast) {
    if (battle_) {
        return updateBattle(elapsed);
    }
    const bool stopped = geo_.update(elapsed, notPast);
    openBattleIfDue();
    return stopped;
}

bool Campaign::updateBattle(Duration elapsed) {
    if (battle_->finished()) {
        return false;
    }
    for (bankedForBattle_ += elapsed; bankedForBattle_ >= battle::tickLength; bankedForBattle_ -= battle::tickLength) {
        battle_->tick();
        if (battle_->finished()) {
            return true;
        }
    }
    return false;
}

void Campaign::openBattleIfDue() {
    if (theatre().encounter) {
        battle_.emplace(*battleRules_, setupOfEncounter(theatre(), *battleRules_, battleSeeds_.seed()));
        bankedForBattle_ = {};
    }
}

void Campaign::concludeBattle(const ConcludeBattle& command) {
    const geoscape::Aftermath aftermath = aftermathOf(theatre(), battle_->result());
    unreadOfLastBattle_ = takeBattleEvents();
    battle_.reset();
    geoscape::settleEncounter(geo_.theatre(), aftermath);
    for (const ChoosePerk& choice : command.perks) {
        if (checkCommand(theatre(), choice)) {
            applyCommand(geo_.theatre().humans, geo_.theatre().context(), choice);
        }
    }
    openBattleIfDue();
}

Verdict Campaign::check(const Command& command) const {
    if (theatre().standing != geoscape::Standing::Running) {
        return refuse(Problem::CampaignOver);
    }
    const auto noBattle = [] { return refuse(Problem::NoBattle); };
    return std::visit(
        Overloaded{
            [&](const GiveOrder& given) { return battle_ ? verdictOf(battle_->check(given.order)) : noBattle(); },
            [&](const ConcludeBattle&) -> Verdict {
                if (!battle_) {
                    return noBattle();
                }
                return battle_->finished() ? Verdict() : refuse(Problem::BattleNotOver);
            },
            [&](const auto& onGlobe) {
                if (battle_) {
                    return Verdict(refuse(Problem::BattleUnderWay));
                }
                return checkCommand(theatre(), onGlobe).and_then([&] { return checkFunds(theatre(), command); });
            }},
        command);
}

Verdict Campaign::apply(const Command& command) {
    if (auto allowed = check(command); !allowed) {
        return allowed;
    }

    Verdict applied;
    std::visit(Overloaded{[&](const GiveOrder& given) { applied = verdictOf(battle_->apply(given.order)); },
                          [&](const ConcludeBattle& closing) { concludeBattle(closing); },
                          [&](const auto& onGlobe) {
                              geoscape::Theatre& changed = geo_.theatre();
                              const Charge charge = chargeFor(changed, command);
                              changed.humans.ledger.enter(charge.account, -charge.amount);
                              if constexpr (requires { applyCommand(changed, onGlobe); }) {
                                  applyCommand(changed, onGlobe);
                              } else {
                                  applyCommand(changed.humans, changed.context(), onGlobe);
                              }
                              changed.dogfights.closeFinished(changed, changed.now());
                          }},
               command);
    return applied;
}

std::optional<geoscape::Spoils> Campaign::spoils() const {
    return battle_ && battle_->finished()
               ? std::optional(spoilsOf(theatre(), aftermathOf(theatre(), battle_->result())))
               : std::nullopt;
}

Moment Campaign::moment() const {
    return {geo_.now(), battle_ ? battle_->elapsed() : Duration::zero()};
}

std::vector<battle::Event> Campaign::takeBattleEvents() {
    std::vector<battle::Event> events = std::exchange(unreadOfLastBattle_, {});
    if (battle_) {
        std::ranges::move(battle_->takeAllEvents(), std::back_inserter(events));
    }
    return events;
}

void Campaign::recallBaseGamePurchases() {
    for (geoscape::HumanBase& base : geo_.theatre().humans.bases) {
        geoscape::recallBaseGamePurchases(base, *theatre().setting.rules);
    }
}

} // namespace lw::campaign
