#include "campaign/commands/checks.hpp"
#include "campaign/commands/geo_commands.hpp"

namespace lw::campaign {

using geoscape::GeoContext;
using geoscape::HumanBase;
using geoscape::Humans;
using geoscape::Theatre;

namespace {

Verdict checkJob(const Theatre& theatre, geoscape::BaseId id, geoscape::JobId job) {
    return ownBase(theatre, id).and_then([&](const HumanBase* base) {
        return base->workshop().find(job) ? Verdict() : refuse(Problem::NoSuchJob);
    });
}

Verdict checkMeans(const HumanBase& base, const rules::ProjectRule& project, int count) {
    if (base.facilities().benches(rules::Staff::Engineer) == 0) {
        return refuse(NoWorkshop{base.label()});
    }
    if (base.workshop().isFull()) {
        return refuse(OverLimit{OverLimit::Of::Jobs, geoscape::Workshop::mostJobs});
    }
    for (const auto& [item, each] : project.parts) {
        if (auto held = checkHolds(base, {item, each * count}); !held) {
            return held;
        }
    }
    return verdictOf(base.checkRoomFor({.berths = project.aircraft ? count : 0}));
}

} // namespace

Verdict checkCommand(const Theatre& theatre, const QueueResearch& command) {
    if (!command.topic || !theatre.humans.isRevealed(command.topic)) {
        return refuse(Problem::TopicHidden);
    }
    if (theatre.humans.research.hasForgone(command.topic)) {
        return refuse(Problem::TopicForgone);
    }
    if (theatre.humans.research.knows(command.topic)) {
        return refuse(Problem::TopicKnown);
    }
    return !command.first && theatre.humans.research.isQueued(command.topic) ? refuse(Problem::TopicQueued) : Verdict();
}

void applyCommand(Humans& humans, const GeoContext& /*context*/, const QueueResearch& command) {
    humans.research.enqueue(command.topic, command.first);
}

Verdict checkCommand(const Theatre& theatre, const DropResearch& command) {
    return theatre.humans.research.isQueued(command.topic) ? Verdict() : refuse(Problem::TopicNotQueued);
}

void applyCommand(Humans& humans, const GeoContext& /*context*/, const DropResearch& command) {
    humans.research.drop(command.topic);
}

Verdict checkCommand(const Theatre& theatre, const QueueManufacture& command) {
    return ownBase(theatre, command.base).and_then([&](const HumanBase* base) -> Verdict {
        if (!command.project) {
            return refuse(Problem::NoSuchProject);
        }
        return checkKnown(theatre, command.project->needs)
            .and_then([&] { return checkCount(command.count); })
            .and_then([&] { return checkMeans(*base, *command.project, command.count); });
    });
}

void applyCommand(Humans& humans, const GeoContext& /*context*/, const QueueManufacture& command) {
    HumanBase& base = *humans.bases.find(command.base);
    for (const auto& [item, each] : command.project->parts) {
        base.stores().take({item, each * command.count});
    }
    base.workshop().queue(command.project, command.count);
}

Verdict checkCommand(const Theatre& theatre, const HurryJob& command) {
    return checkJob(theatre, command.base, command.job).and_then([&] {
        return theatre.humans.bases.find(command.base)->workshop().jobs().front().id == command.job
                   ? refuse(Problem::JobAlreadyFirst)
                   : Verdict();
    });
}

void applyCommand(Humans& humans, const GeoContext& /*context*/, const HurryJob& command) {
    humans.bases.find(command.base)->workshop().hurry(command.job);
}

Verdict checkCommand(const Theatre& theatre, const CancelJob& command) {
    return checkJob(theatre, command.base, command.job);
}

void applyCommand(Humans& humans, const GeoContext& /*context*/, const CancelJob& command) {
    HumanBase& base = *humans.bases.find(command.base);
    const geoscape::Job& job = *base.workshop().find(command.job);
    base.stores().add(job.partsEach, job.toMake());
    base.workshop().cancel(command.job);
}

Verdict checkCommand(const Theatre& /*theatre*/, const Delegate& /*command*/) {
    return {};
}

void applyCommand(Humans& humans, const GeoContext& /*context*/, const Delegate& command) {
    humans.delegated[command.department] = command.delegated;
}

} // namespace lw::campaign
