#include "ui/screens/common/session.hpp"

#include "save/save_file.hpp"
#include "ui/screens/common/words.hpp"

#include <fmt/core.h>

namespace lw::ui {

Session::Session(const campaign::World& world, Globe globe, std::optional<Seed> seed)
    : world_(world), globe_(std::move(globe)), seed_(seed) {}

Seed Session::nextSeed() const {
    const auto now = std::chrono::system_clock::now().time_since_epoch().count();
    return seed_.value_or(Seed{mixBits(static_cast<std::uint64_t>(now))});
}

void Session::leave() {
    ++edition_;
    game_.reset();
    scenario_ = {};
    scenarioBattle_.reset();
    unsaved_ = viewIsStale_ = false;
}

void Session::begin(game::Game game) {
    leave();
    game_.emplace(std::move(game));
    view_ = game_->view();
}

void Session::startCampaign(const rules::Difficulty& difficulty) {
    begin(save::newGame(world_, {.seed = nextSeed(), .difficulty = difficulty}));
}

void Session::startScenario(const rules::ScenarioRule& scenario) {
    leave();
    scenario_ = scenario;
    scenarioBattle_.emplace(rules().battle, battle::setupFor(scenario, nextSeed()));
}

Result<> Session::load(const std::filesystem::path& file) {
    return save::loadGame(world_, file).map([&](game::Game&& game) {
        game.setCommander(commander::CommanderKind::Person);
        begin(std::move(game));
    });
}

Result<> Session::save(const std::filesystem::path& file) {
    std::error_code error;
    std::filesystem::create_directories(file.parent_path(), error);
    if (error) {
        return fail("cannot make the folder: " + error.message(), file.parent_path().string());
    }
    return save::saveGame(*game_, file).map([&] { unsaved_ = false; });
}

std::string Session::suggestedSaveName() const {
    return fmt::format("Day {}", dayNumber(view_.now, view_.elapsed));
}

void Session::refreshView() {
    if (std::exchange(viewIsStale_, false)) {
        view_ = game_->view();
    }
}

Result<> Session::submit(const campaign::Command& command) {
    return game_->submit(command).map([&] { unsaved_ = viewIsStale_ = true; });
}

void Session::advance(Duration elapsed) {
    const GameTime before = game_->now();
    game_->update(elapsed);
    if (game_->now() != before || game_->battle() != nullptr) {
        unsaved_ = viewIsStale_ = true;
    }
}

} // namespace lw::ui
