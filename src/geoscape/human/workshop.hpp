/// One base's queue of manufacture. All its engineers work on the first job. Jobs list no engineers, so hiring and
/// dismissing need not touch them.
#pragma once

#include "geoscape/common/ids.hpp"
#include "rules/geo/science_rules.hpp"

namespace lw::geoscape {

struct Job {
    JobId id;
    Ref<rules::ProjectRule> project;
    int count = 1;
    int made = 0;
    Duration progress{}; ///< On the next one.
    Money paidEach;      ///< This and the next are what was taken for one, and what cancelling gives back.
    std::vector<rules::Stock> partsEach;

    int toMake() const { return count - made; }
    Duration workLeft() const { return std::max(Duration::zero(), project->work * toMake() - progress); }

    void serialize(auto& archive, unsigned version) {
        fields(archive, id, project, count, made, progress);
        if (version >= 2) {
            fields(archive, paidEach, partsEach);
        }
        checkLoaded(made >= 0 && made < count && count <= rules::mostInOneOrder && progress >= Duration::zero(),
                    "a job has nothing left to make");
    }
};

class Workshop {
public:
    static constexpr std::size_t mostJobs = 32;

    bool isFull() const { return jobs_.size() >= mostJobs; }

    void queue(Ref<rules::ProjectRule> project, int count) {
        jobs_.push_back({.id = ids_.next(),
                         .project = project,
                         .count = count,
                         .paidEach = project->cost,
                         .partsEach = project->parts});
    }

    /// Null if there is no such job, which `hurry` and `cancel` must not be given.
    const Job* find(JobId id) const;
    void hurry(JobId id);
    void cancel(JobId id);

    /// Spends the effort, carrying what is left over from one thing to the next. Returns the job as it stood after
    /// each thing that was made.
    std::vector<Job> work(Duration effort);

    int aircraftToMake() const;
    const std::vector<Job>& jobs() const { return jobs_; }
    std::vector<Job>& jobs() { return jobs_; }

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, jobs_, ids_); }

private:
    std::vector<Job> jobs_;
    IdCounter<JobId> ids_;
};

} // namespace lw::geoscape
