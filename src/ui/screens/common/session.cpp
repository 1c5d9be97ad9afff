#include "ui/screens/common/session.hpp"

#include "core/failures.hpp"
#include "ui/screens/common/words.hpp"

namespace lw::ui {
namespace {

std::uint64_t bitsFromTheClock() {
    return mixBits(static_cast<std::uint64_t>(std::chrono::system_clock::now().time_since_epoch().count()));
}

} // namespace

Session::Session(const earth::Atlas& atlas, Content content, rules::InstalledMods mods, save::SaveFolder saves,
                 std::optional<Seed> seed)
    : atlas_(atlas), mods_(std::move(mods)), saves_(std::move(saves)), seed_(seed), chosen_(std::move(content)),
      content_(chosen_) {}

Seed Session::nextSeed() const {
    return seed_.value_or(Seed{bitsFromTheClock()});
}

void Session::clear(Content content) {
    ++gameNumber_;
    game_.reset();
    scenarioBattle_.reset();
    unsaved_ = viewIsStale_ = openElsewhere_ = false;
    policy_ = {};
    lock_.reset();
    thumbnail_ = {};
    if (content.rules != content_.rules) {
        previous_ = std::exchange(content_, std::move(content));
    }
}

void Session::leave() {
    clear(chosen_);
}

void Session::begin(game::Game game, Content content, save::AutosavePolicy policy, std::optional<FileLock> lock) {
    clear(std::move(content));
    game_.emplace(std::move(game));
    view_ = game_->view();
    // Saves are rotated only under a lock, so without it the campaign takes a new number.
    policy_ = {lock ? policy.campaign : bitsFromTheClock(), policy.ironman};
    lock_ = lock ? std::move(lock) : saves_.claim(policy_.campaign);
}

rules::Checked<void> Session::switchMods(std::span<const std::string> names) {
    const auto paths = mods_.pathsOf(names);
    if (!paths) {
        return tl::unexpected(std::vector{paths.error()});
    }
    return loadContent(*paths, *atlas_, chosen_).and_then([&](Content&& content) {
        return mods_.switchOn(names).map_error([](const Error& error) { return std::vector{error}; }).map([&] {
            chosen_ = std::move(content);
            leave();
        });
    });
}

void Session::startCampaign(const rules::Difficulty& difficulty, bool ironman) {
    begin(save::newGame({rules(), atlas_}, {.seed = nextSeed(), .difficulty = difficulty}), content_,
          {.ironman = ironman});
}

void Session::startScenario(const rules::ScenarioRule& scenario) {
    startBattle(shownName(scenario), battle::setupFor(scenario, nextSeed()));
}

void Session::startBattle(Text title, const battle::BattleSetup& setup) {
    clear(content_);
    scenarioTitle_ = std::move(title);
    scenarioBattle_.emplace(rules().battle, setup);
}

Result<Content> Session::contentFor(const save::Summary& summary) const {
    return mods_.pathsOf(summary.mods)
        .and_then([&](const std::vector<std::filesystem::path>& paths) -> Result<Content> {
            if (paths == chosen_.mods) {
                return chosen_;
            }
            return loadContent(paths, *atlas_, content_).map_error([](const std::vector<Error>& problems) {
                return errorFor(failure::ModsBroken{inBrief(problems).shown()});
            });
        });
}

Result<> Session::load(const std::filesystem::path& file) {
    const Result<save::Summary> summary = save::readSummary(file);
    if (!summary) {
        return fail(summary.error());
    }
    const save::AutosavePolicy& policy = summary->keeping;
    std::optional<FileLock> lock;
    if (policy.campaign != 0) {
        lock = policy.campaign == policy_.campaign ? lock_ : saves_.claim(policy.campaign);
    }
    const bool openElsewhere = policy.campaign != 0 && !lock;
    if (openElsewhere && policy.ironman) {
        return fail(failure::SaveLocked{}, file);
    }
    if (saves_.isSuperseded(*summary)) {
        lock.reset();
    }
    const Result<Content> content = contentFor(*summary);
    if (!content) {
        return fail(content.error().in(file.string()));
    }
    return save::loadGame({*content->rules, atlas_}, file).map([&](game::Game&& game) {
        game.setCommander(commander::CommanderKind::Person);
        // If an older save of the running campaign is loaded, the newest file holds abandoned play. Count the
        // loaded game as unsaved, so that quitting writes a newer one.
        const std::vector<save::SavedFile> files = saves_.list();
        const bool wentBack = policy_.campaign != 0 && policy_.campaign == summary->keeping.campaign &&
                              !files.empty() && files.front().path != file;
        begin(std::move(game), *content, policy, lock);
        openElsewhere_ = openElsewhere;
        unsaved_ = wentBack;
        thumbnail_ = summary->thumbnail;
    });
}

Result<> Session::saveNamed(std::string_view name) {
    return saves_.saveNamed(name, *game_, policy_, thumbnail_).map([&] { unsaved_ = false; });
}

Result<> Session::saveNext(save::SaveKind kind) {
    return saves_.saveNext(policy_.ironman ? save::SaveKind::Ironman : kind, *game_, policy_, thumbnail_).map([&] {
        unsaved_ = false;
    });
}

Result<> Session::saveBeforeLeaving() {
    return hasUnsavedProgress() ? saveNext(save::SaveKind::OnQuit) : Result<>();
}

std::string Session::suggestedSaveName() const {
    return tr("Day {day}", {{"day", dayNumber(view_.now, view_.elapsed)}}).shown();
}

void Session::refreshView() {
    if (std::exchange(viewIsStale_, false)) {
        view_ = game_->view();
    }
}

campaign::Verdict Session::submit(const campaign::Command& command) {
    return game_->submit(command).map([&] { unsaved_ = viewIsStale_ = true; });
}

bool Session::advance(Duration elapsed) {
    const GameTime before = game_->now();
    const bool stopped = game_->update(elapsed);
    if (game_->now() != before || game_->battle() != nullptr) {
        unsaved_ = viewIsStale_ = true;
    }
    return stopped;
}

} // namespace lw::ui
