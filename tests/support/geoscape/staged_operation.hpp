/// Operations on a staged globe, with stages short and plain enough for a test to follow.
#pragma once

#include "geoscape/theatre/clues.hpp"
#include "support/geoscape/staged_globe.hpp"

#include <ranges>

namespace lw::geoscape::staged_operation {

/// Far beyond Berlin's radar.
inline earth::Position lima() {
    return earth::Position::at(-12, -77);
}

inline earth::Position leipzig() {
    return earth::Position::at(51.3, 12.4);
}

/// A mod with the operation `trial`: a survey, and then a landing that has a fallback.
inline std::string trialWith(const std::string& prize, const std::string& attributes = "") {
    return R"(<operation id="trial" name="Trial" aim="heartland" worth="1" description="D" advice="A" succeeded="S" foiled="F" )" +
           attributes + R"(>
        <stage id="look" task="research" name="Look" panic="0" spread-km="50"><wave duty="survey" craft="scout" stay-hours="2"/></stage>
        <stage id="land" task="harvest" name="Land" panic="0" spread-km="50">
            <wave duty="land" craft="harvester" least-gap-days="5" most-gap-days="5" stay-hours="2"/>
            <fallback id="again" task="abduction" name="Again" panic="0"><wave duty="land" craft="abductor" stay-hours="2"/></fallback>
        </stage><prize )" +
           prize + "/></operation>";
}

inline void begin(StagedGlobe& globe, std::string_view id, earth::Position place) {
    globe.theatre().overmind.begin(*globe.rules().operations.find(id), {place, globe.theatre().blocAt(place)});
}

inline std::optional<OperationOutcome> runToItsEnd(StagedGlobe& globe) {
    globe.runUntil([&] { return globe.theatre().overmind.operations().all().empty(); }, 200 * oneDay, 1h);
    const auto history = globe.theatre().overmind.journal().history() | std::views::reverse;
    const auto end = std::ranges::find_if(history, [](const AlienEvent& event) { return event.outcome.has_value(); });
    return end == history.end() ? std::nullopt : end->outcome;
}

/// Waits for the next wave, and destroys it.
inline void destroyNextWave(StagedGlobe& globe) {
    globe.runUntil([&] { return !globe.ufos().empty(); });
    for (Craft* ufo : globe.ufos()) {
        ufo->receive(&ICraftEvents::onCraftDestroyed, globe.theatre().overmind);
    }
    globe.geo().update(tickLength);
}

inline Bloc& blocAt(StagedGlobe& globe, earth::Position place) {
    return *globe.theatre().blocs.find(globe.theatre().blocAt(place));
}

} // namespace lw::geoscape::staged_operation
