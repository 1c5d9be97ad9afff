#include "game/game.hpp"

#include "campaign/commands/charges.hpp"
#include "campaign/commands/forecast.hpp"
#include "campaign/views/viewing.hpp"
#include "game/game_state.hpp"
#include "geoscape/common/clock.hpp"

namespace lw::game {

using commander::Commander;

Game::Game(const campaign::StaticData& staticData, std::unique_ptr<GameState> state, Hasher hasher,
           Snapshotter snapshotter)
    : staticData_(staticData), state_(std::move(state)), hasher_(hasher), snapshotter_(snapshotter) {}

Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

bool Game::update(Duration elapsed, GameTime notPast) {
    campaign::Campaign& campaign = state_->campaign;
    // The clock halts at each time at which the computer player acts, so that the length of a frame cannot shift it.
    for (;; elapsed = {}) {
        const GameTime before = now();
        const GameTime nextTurn = geoscape::nextBeat(before, Commander::period);
        const bool stopped = campaign.update(elapsed, std::min(nextTurn, notPast));
        const bool reachedTurn = now() == nextTurn;
        if (reachedTurn && geoscape::isOnBeat(nextTurn, oneDay)) {
            recordMidnight();
        }
        if (stopped || reachedTurn) {
            letCommanderAct();
        }
        if (stopped || !reachedTurn) {
            return stopped;
        }
    }
}

void Game::recordMidnight() {
    if (state_->recording.entries.size() >= Recording::mostEntries) {
        restartRecording();
    }
    state_->recording.entries.push_back({state_->campaign.moment(), hash()});
}

void Game::restartRecording() {
    state_->recording = {.setup = state_->campaign.theatre().setting.setup, .snapshot = snapshotter_(state_->campaign)};
}

void Game::letCommanderAct() {
    deputyIsActing_ = state_->commander.kind() == commander::CommanderKind::Person;
    state_->commander.act(*this, staticData_);
    deputyIsActing_ = false;
}

void Game::setCommander(commander::CommanderKind kind) {
    if (state_->commander.kind() != kind) {
        state_->commander.setKind(kind);
        letCommanderAct();
    }
}

void Game::setTactic(battle::Tactic tactic) {
    state_->commander.setTactic(tactic);
}

campaign::PlayerView Game::view() const {
    return campaign::viewOf(state_->campaign.theatre());
}

campaign::Intelligence Game::intelligence() const {
    return campaign::intelligenceOf(state_->campaign.theatre());
}

campaign::People Game::people() const {
    return campaign::peopleOf(state_->campaign.theatre());
}

campaign::Inventory Game::inventory() const {
    return campaign::inventoryOf(state_->campaign.theatre());
}

campaign::Science Game::science() const {
    return campaign::scienceOf(state_->campaign.theatre());
}

campaign::Accounts Game::accounts() const {
    return campaign::accountsOf(state_->campaign.theatre());
}

campaign::Outlook Game::outlook() const {
    return campaign::outlookOf(state_->campaign.theatre());
}

campaign::MindView Game::mind() const {
    return campaign::mindOf(state_->campaign.theatre());
}

std::optional<geoscape::Spoils> Game::spoils() const {
    return state_->campaign.spoils();
}

Money Game::price(const campaign::Command& command) const {
    if (std::holds_alternative<campaign::ConcludeBattle>(command)) {
        return -spoils().value_or(geoscape::Spoils{}).funds;
    }
    return campaign::chargeFor(state_->campaign.theatre(), command).amount;
}

std::optional<campaign::Forecast> Game::forecast(const campaign::Command& command) const {
    return campaign::forecastOf(state_->campaign.theatre(), command);
}

std::optional<campaign::Forecast> Game::forecastChase(const campaign::Intercept& command) const {
    return campaign::forecastOfChase(state_->campaign.theatre(), command);
}

const battle::Battle* Game::battle() const {
    return state_->campaign.battle();
}

campaign::Verdict Game::check(const campaign::Command& command) const {
    return state_->campaign.check(command);
}

campaign::Verdict Game::submit(const campaign::Command& command) {
    const campaign::Moment moment = state_->campaign.moment();
    const Money charged = price(command);
    return state_->campaign.apply(command).map([&] {
        state_->recording.entries.push_back({moment, command});
        if (deputyIsActing_) {
            deputyOrders_.push_back({moment.time, command, charged});
        } else if (std::holds_alternative<campaign::Deploy>(command) &&
                   state_->commander.kind() == commander::CommanderKind::Person) {
            // An escort leaves with the squad, and not on the hour.
            letCommanderAct();
        }
    });
}

GameTime Game::now() const {
    return state_->campaign.theatre().now();
}

StateHash Game::hash() const {
    return hasher_(state_->campaign);
}

std::vector<geoscape::Notice> Game::takeNotices() {
    return state_->campaign.takeNotices();
}

std::vector<battle::Event> Game::takeBattleEvents() {
    return battle::observedAmong(takeAllBattleEvents());
}

std::vector<battle::Event> Game::takeAllBattleEvents() {
    return state_->campaign.takeBattleEvents();
}

std::vector<geoscape::AlienEvent> Game::takeAlienEvents() {
    return state_->campaign.takeAlienEvents();
}

} // namespace lw::game
