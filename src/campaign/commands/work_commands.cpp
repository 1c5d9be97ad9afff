#include "campaign/commands/checks.hpp"
#include "campaign/commands/geo_commands.hpp"
#include "campaign/views/viewing.hpp"

#include <fmt/format.h>

namespace lw::campaign {

using geoscape::HumanBase;
using geoscape::Theatre;

namespace {

Result<> checkJob(const Theatre& theatre, geoscape::BaseId id, geoscape::JobId job) {
    return ownBase(theatre, id).and_then([&](const HumanBase* base) {
        return base->workshop().find(job) ? Result<>() : fail("There is no such job.");
    });
}

Result<> checkMeans(const HumanBase& base, const rules::ProjectRule& project, int count) {
    if (base.facilities().benches(rules::Staff::Engineer) == 0) {
        return fail(base.named().name + " has no workshop.");
    }
    if (base.workshop().isFull()) {
        return fail(fmt::format("A queue can have at most {} jobs.", geoscape::Workshop::mostJobs));
    }
    for (const auto& [item, each] : project.parts) {
        if (auto held = checkHolds(base, {item, each * count}); !held) {
            return held;
        }
    }
    return base.checkRoomFor({.berths = project.aircraft ? count : 0});
}

} // namespace

Result<> checkCommand(const Theatre& theatre, const QueueResearch& command) {
    if (!command.topic || !isRevealed(theatre, command.topic)) {
        return fail("The scientists have nothing to go on.");
    }
    if (theatre.research.knows(command.topic)) {
        return fail("That is known already.");
    }
    return !command.first && theatre.research.isQueued(command.topic) ? fail("That is in the queue already.")
                                                                      : Result<>();
}

void applyCommand(Theatre& theatre, const QueueResearch& command) {
    theatre.research.enqueue(command.topic, command.first);
}

Result<> checkCommand(const Theatre& theatre, const DropResearch& command) {
    return theatre.research.isQueued(command.topic) ? Result<>() : fail("That is not in the queue.");
}

void applyCommand(Theatre& theatre, const DropResearch& command) {
    theatre.research.drop(command.topic);
}

Result<> checkCommand(const Theatre& theatre, const QueueManufacture& command) {
    return ownBase(theatre, command.base).and_then([&](const HumanBase* base) -> Result<> {
        if (!command.project) {
            return fail("There is no such project.");
        }
        return checkKnown(theatre, command.project->needs)
            .and_then([&] { return checkCount(command.count); })
            .and_then([&] { return checkMeans(*base, *command.project, command.count); });
    });
}

void applyCommand(Theatre& theatre, const QueueManufacture& command) {
    HumanBase& base = *theatre.base(command.base);
    for (const auto& [item, each] : command.project->parts) {
        base.stores().take({item, each * command.count});
    }
    base.workshop().queue(command.project, command.count);
}

Result<> checkCommand(const Theatre& theatre, const HurryJob& command) {
    return checkJob(theatre, command.base, command.job).and_then([&] {
        return theatre.base(command.base)->workshop().jobs().front().id == command.job ? fail("That is first already.")
                                                                                       : Result<>();
    });
}

void applyCommand(Theatre& theatre, const HurryJob& command) {
    theatre.base(command.base)->workshop().hurry(command.job);
}

Result<> checkCommand(const Theatre& theatre, const CancelJob& command) {
    return checkJob(theatre, command.base, command.job);
}

void applyCommand(Theatre& theatre, const CancelJob& command) {
    HumanBase& base = *theatre.base(command.base);
    const geoscape::Job& job = *base.workshop().find(command.job);
    base.stores().add(job.partsEach, job.toMake());
    base.workshop().cancel(command.job);
}

Result<> checkCommand(const Theatre& /*theatre*/, const Delegate& /*command*/) {
    return {};
}

void applyCommand(Theatre& theatre, const Delegate& command) {
    theatre.delegated[command.desk] = command.delegated;
}

} // namespace lw::campaign
