#include "geoscape/human/workshop.hpp"

#include <algorithm>
#include <utility>

namespace lw::geoscape {

const Job* Workshop::find(JobId id) const {
    const auto job = std::ranges::find(jobs_, id, &Job::id);
    return job == jobs_.end() ? nullptr : &*job;
}

void Workshop::hurry(JobId id) {
    const auto job = std::ranges::find(jobs_, id, &Job::id);
    std::rotate(jobs_.begin(), job, std::next(job));
}

void Workshop::cancel(JobId id) {
    jobs_.erase(std::ranges::find(jobs_, id, &Job::id));
}

std::vector<Job> Workshop::work(Duration effort) {
    std::vector<Job> made;
    while (!jobs_.empty() && effort > Duration::zero()) {
        Job& job = jobs_.front();
        job.progress += effort;
        if (job.progress < job.project->work) {
            break;
        }
        effort = std::exchange(job.progress, {}) - job.project->work;
        ++job.made;
        made.push_back(job);
        if (job.toMake() == 0) {
            jobs_.erase(jobs_.begin());
        }
    }
    return made;
}

int Workshop::aircraftToMake() const {
    int count = 0;
    for (const Job& job : jobs_) {
        count += job.project->aircraft ? job.toMake() : 0;
    }
    return count;
}

} // namespace lw::geoscape
