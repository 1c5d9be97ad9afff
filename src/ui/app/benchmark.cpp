#include "ui/app/benchmark.hpp"

#include "core/files.hpp"
#include "platform/process.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/root_screen.hpp"
#include "ui/scripting/input_driver.hpp"
#include "words/refusals.hpp"

#include <fmt/format.h>

namespace lw::ui {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr int timedFrames = 600;
constexpr Duration frameTime = 16ms;

/// A campaign whose deputy flies the interceptions, so that nothing stops the clock.
campaign::Verdict stageGlobe(Session& session) {
    session.settings().alerts.values.fill(Urgency::Log);
    session.startCampaign(session.rules().geo.difficulties[0]);
    return session.submit(campaign::PlaceBase{earth::Position::at(48.85, 2.35), "Paris"}).and_then([&] {
        return session.submit(campaign::Delegate{geoscape::Department::Interception, true});
    });
}

/// A raid on a town at night, with twice the usual squad: civilians, fires, lamps and tracers.
void stageBattle(Session& session) {
    battle::BattleSetup setup = battle::setupFor(session.rules().battle, rules::SiteKind::Terror, session.nextSeed());
    setup.night = true;
    setup.squad = battle::standardSquad(12);
    setup.crew = 24;
    session.startBattle(tr("Benchmark"), setup);
}

void runToTheShooting(battle::Battle& battle) {
    while (!battle.finished() && battle.view().effects.tracers.size() < 8) {
        battle.tick();
    }
}

} // namespace

Result<std::string> runBenchmark(Benchmark kind, Session& session, WindowSize size) {
    session.settings().guide = false;
    if (kind == Benchmark::Battle) {
        stageBattle(session);
    } else if (const campaign::Verdict staged = stageGlobe(session); !staged) {
        return fail(refusalOf(staged).english());
    }
    auto masks = MaskCache::load(dataFolder() / "fonts");
    auto window = Window::open(size);
    if (!masks || !window) {
        return fail(masks ? window.error() : masks.error());
    }
    Shell shell(std::move(*window), std::move(*masks), {});
    shell.ui().screens().open<RootScreen>(session);
    shell.frame({}, true);
    const Milliseconds firstFrame = platform::ageOfProcess();

    InputDriver driver(shell);
    if (kind == Benchmark::Battle) {
        runToTheShooting(session.scenarioBattle());
    }
    std::ignore = driver.press(nameOfKey(shell.ui().keyOf(Action::Pause)));
    driver.wait(1s);
    std::vector<Milliseconds> frames;
    while (frames.size() < timedFrames && !shell.ui().screens().empty()) {
        const auto start = std::chrono::steady_clock::now();
        if (kind == Benchmark::Globe) {
            session.globe().camera().drag({4, 0});
        }
        shell.frame(frameTime, true);
        frames.emplace_back(std::chrono::steady_clock::now() - start);
    }
    if (frames.size() < timedFrames) {
        return fail("the window was closed before the benchmark had finished");
    }
    std::ranges::sort(frames);
    return fmt::format(R"({{"benchmark":"{}","width":{},"height":{},"frames":{},"median_ms":{:.2f},"p99_ms":{:.2f},)"
                       R"("first_frame_ms":{:.0f},"peak_mib":{:.0f}}})",
                       nameOf(kind), shell.picture().width(), shell.picture().height(), frames.size(),
                       frames[frames.size() / 2].count(), frames[frames.size() * 99 / 100].count(), firstFrame.count(),
                       static_cast<double>(platform::peakMemoryBytes()) / mebibyte);
}

} // namespace lw::ui
