/// The real geoscape, with a base in Berlin and an Overmind too poor to start anything, so that a test stages every
/// UFO.
#pragma once

#include "geoscape/alien/tasks/targets.hpp"
#include "geoscape/common/clock.hpp"
#include "geoscape/geo_data.hpp"
#include "support/geoscape/shipped_atlas.hpp"
#include "support/rules/shipped_rules.hpp"
#include "support/shipped_data.hpp"

#include <gmock/gmock.h>

namespace lw::geoscape {

inline earth::Position berlin() {
    return earth::Position::at(52.5, 13.4);
}

/// The shipped rules, less the Overmind's income and its own choice of tasks, under any further mod, which
/// may overrule `defaults`.
inline std::unique_ptr<const rules::Ruleset> stagedRules(const std::string& mod = "",
                                                         const std::string& defaults = "") {
    std::string idle = R"(<difficulty id="veteran" alien-resources="100000" alien-income="0"/>)" + defaults;
    for (const std::string_view task : allNames<rules::TaskKind>) {
        idle.append("<task id='").append(task).append("' at-once='0'/>");
    }
    const test::ScratchFolder folder;
    return test::mustLoad(
        rules::loadRuleset(test::shippedData(), std::array{folder.write("idle.xml", "<rules>" + idle + "</rules>"),
                                                           folder.write("mod.xml", "<rules>" + mod + "</rules>")}));
}

class StagedGlobe {
public:
    explicit StagedGlobe(const std::string& mod = "", Seed seed = {}, OvermindKind mind = OvermindKind::Adaptive)
        : rules_(stagedRules(mod)),
          geo_(rules_->geo, test::shippedAtlas(), {seed, rules_->geo.difficulties.find("veteran"), mind}) {
        theatre().placeBase("Berlin", berlin());
    }

    Theatre& theatre() { return geo_.theatre(); }
    GeoData& geo() { return geo_; }
    const rules::GeoRules& rules() const { return rules_->geo; }
    HumanBase& home() { return theatre().humans.bases.front(); }
    Craft& aircraft(std::uint32_t number) { return *theatre().find({Side::Human, {number}}); }

    InvasionTask& start(std::string_view task, earth::Position place, Objective more = {}) {
        more.place = place;
        more.bloc = theatre().blocAt(place);
        return theatre().overmind.start(*rules().tasks.find(task), more, Reason::Scripted);
    }

    std::vector<Craft*> ufos() {
        std::vector<Craft*> all;
        theatre().overmind.forEachUfo([&](Craft& ufo) { all.push_back(&ufo); });
        return all;
    }

    /// Runs until `holds()`, which is asked after each step, and returns whether that came in time.
    bool runUntil(const auto& holds, Duration limit = 60 * oneDay, Duration step = sweepPeriod) {
        for (const GameTime end = geo_.now() + limit; !holds() && geo_.now() < end && geo_.isRunning();) {
            geo_.update(step);
            collect();
        }
        return holds();
    }

    bool runUntilNotice(NoticeKind kind, Duration limit = 60 * oneDay) {
        const auto before = count(kind);
        return runUntil([&] { return count(kind) > before; }, limit);
    }

    bool runUntilTasksEnd() {
        return runUntil([&] { return theatre().overmind.tasks().empty(); }, 120 * oneDay, 1h);
    }

    /// Starts a research task, and runs until its first scout is in the air, then puts it where the test wants it.
    CraftId scoutAt(earth::Position place) {
        InvasionTask& task = start("research", place);
        runUntil([&] { return !task.ufos().empty(); });
        Craft& ufo = task.ufos().front();
        ufo.flight().position = place;
        ufo.assign(MissionKind::Survey, {.destination = place, .stay = 8h, .radius = {50}}, theatre().overmind);
        return ufo.id();
    }

    void intercept(std::uint32_t number, CraftId ufo, std::vector<earth::Position> via = {}) {
        theatre().humans.contacts.acquire(theatre().find(ufo)->flight(), theatre().context());
        aircraft(number).assign(MissionKind::Intercept, {.via = std::move(via), .stay = 1h, .prey = ufo}, theatre());
    }

    std::ptrdiff_t count(NoticeKind kind) {
        collect();
        return std::ranges::count(notices_, kind, &Notice::kind);
    }

    const std::vector<Notice>& notices() const { return notices_; }

    std::vector<AlienEvent> events(AlienEventKind kind) {
        collect();
        std::vector<AlienEvent> found;
        std::ranges::copy_if(events_, std::back_inserter(found),
                             [&](const AlienEvent& event) { return event.kind == kind; });
        return found;
    }

private:
    void collect() {
        std::ranges::move(geo_.takeNotices(), std::back_inserter(notices_));
        std::ranges::move(geo_.takeAlienEvents(), std::back_inserter(events_));
    }

    std::unique_ptr<const rules::Ruleset> rules_;
    GeoData geo_;
    std::vector<Notice> notices_;
    std::vector<AlienEvent> events_;
};

} // namespace lw::geoscape
