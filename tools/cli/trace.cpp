#include "cli/trace.hpp"

#include "cli/report.hpp"
#include "words/names.hpp"

#include <cerrno>
#include <system_error>

namespace lw::cli {
namespace {

Report onGlobe(GameTime time, std::string_view event, std::optional<earth::Position> place) {
    Report line;
    line.add("time", formatIsoTime(time)).addText("event", event);
    if (place) {
        line.add("lat", place->latLon().latitude.value).add("lon", place->latLon().longitude.value);
    }
    return line;
}

Report describe(const geoscape::Notice& notice) {
    Report line = onGlobe(notice.time, nameOf(notice.kind), notice.place);
    const auto addName = [&](std::string_view key, const Text& name) {
        if (!name.empty()) {
            line.add(key, name.english());
        }
    };
    addName("contact", contactIn(notice));
    addName("aircraft", aircraftIn(notice));
    addName("site", siteIn(notice));
    addName("base", baseIn(notice));
    addName("subject", subjectOf(notice));
    if (notice.count != 0) {
        line.add("count", notice.count);
    }
    if (notice.amount != Money{}) {
        line.add("amount", notice.amount.dollars);
    }
    return line;
}

Report describe(const geoscape::AlienEvent& event) {
    Report line =
        onGlobe(event.time, nameOf(event.kind), event.countermeasure ? std::nullopt : std::optional(event.place));
    if (event.rule) {
        line.addText("task", nameOf(event.rule->kind))
            .add("task_id", std::int64_t{event.task.number})
            .add("risk", event.risk);
    }
    if (event.bloc) {
        line.add("bloc", event.bloc->id);
    }
    if (event.reason != geoscape::Reason::None) {
        line.addText("reason", nameOf(event.reason));
    }
    const auto addId = [&](std::string_view key, const auto& rule) {
        if (rule) {
            line.add(key, rule->id);
        }
    };
    addId("operation", event.operation);
    addId("countermeasure", event.countermeasure);
    addId("warden", event.warden);
    if (event.outcome) {
        line.addText("outcome", nameOf(*event.outcome));
    }
    addId("ufo", event.ufo);
    if (event.kind == geoscape::AlienEventKind::UfoLaunched) {
        line.add("escorted", event.escorted);
    }
    return line;
}

Report describe(const battle::Event& event) {
    Report line;
    for (const battle::TraceField& field : traceFields(event)) {
        std::visit([&](const auto& value) { line.add(field.name, value); }, field.value);
    }
    return line;
}

} // namespace

Trace::Trace(std::string path) : path_(std::move(path)) {
    if (!path_.empty()) {
        file_.open(path_);
    }
}

Result<> Trace::flush() {
    if (!path_.empty() && !file_.flush()) {
        return fail("cannot write: " + std::generic_category().message(errno), path_);
    }
    return {};
}

void Trace::write(const std::vector<battle::Event>& events) {
    if (file_.is_open()) {
        for (const battle::Event& event : events) {
            file_ << describe(event).json();
        }
    }
}

void Trace::write(const std::vector<geoscape::AlienEvent>& events, const std::vector<geoscape::Notice>& notices) {
    auto event = events.begin();
    auto notice = notices.begin();
    while (file_.is_open() && (event != events.end() || notice != notices.end())) {
        const bool aliensFirst = notice == notices.end() || (event != events.end() && event->time <= notice->time);
        file_ << (aliensFirst ? describe(*event++) : describe(*notice++)).json();
    }
}

} // namespace lw::cli
