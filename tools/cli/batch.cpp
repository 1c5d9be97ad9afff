#include "cli/batch.hpp"

#include "platform/process.hpp"

#include <fmt/format.h>

#include <limits>
#include <map>
#include <mutex>
#include <thread>

namespace lw::cli {
namespace {

/// An exception that escaped a thread would end the program without a message.
Result<Report> runCatchingFaults(const std::function<Result<Report>(Seed)>& run, Seed seed) {
    try {
        return run(seed);
    } catch (const std::exception& fault) {
        return fail(fmt::format("longwatch-cli: seed {}: {}", seed.value, fault.what()));
    }
}

class ProgressBar {
public:
    explicit ProgressBar(std::size_t total) : total_(total), shown_(total > 1 && platform::standardErrorIsTerminal()) {}

    void draw(std::size_t done) const {
        constexpr std::size_t width = 30;
        if (shown_ && done < total_) {
            fmt::print(stderr, "\r[{:{}}] {} of {}", std::string(width * done / total_, '#'), width, done, total_);
        }
    }

    void erase() const {
        if (shown_) {
            fmt::print(stderr, "\r\x1B[K");
        }
    }

private:
    std::size_t total_;
    bool shown_;
};

class BatchProgress {
public:
    BatchProgress(const CommonOptions& common, std::size_t runs) : common_(common), runs_(runs), progress_(runs) {
        progress_.draw(0);
    }

    std::optional<std::size_t> claim() {
        const std::scoped_lock lock(mutex_);
        return claimed_ < runs_ && status_ == ExitStatus::Success ? std::optional(claimed_++) : std::nullopt;
    }

    void deliver(std::size_t run, Result<Report> report) {
        const std::scoped_lock lock(mutex_);
        waiting_.emplace(run, std::move(report));
        progress_.erase();
        for (; status_ == ExitStatus::Success && waiting_.contains(printed_); ++printed_) {
            std::fputs(printed_ > 0 && !common_.json ? "\n" : "", stdout);
            status_ = printResult(common_, waiting_.extract(printed_).mapped());
        }
        if (status_ == ExitStatus::Success) {
            progress_.draw(printed_ + waiting_.size());
        }
    }

    ExitStatus status() const { return status_; }

private:
    const CommonOptions& common_;
    std::size_t runs_;
    ProgressBar progress_;
    std::mutex mutex_;
    std::size_t claimed_ = 0;
    std::size_t printed_ = 0;
    std::map<std::size_t, Result<Report>> waiting_;
    ExitStatus status_ = ExitStatus::Success;
};

} // namespace

ExitStatus runBatch(const CommonOptions& common, const BatchOptions& batch,
                    const std::function<Result<Report>(Seed)>& run) {
    if (batch.runs - 1 > std::numeric_limits<std::uint64_t>::max() - batch.seed) {
        return printUsageError({fmt::format("--seed and --runs go past the last seed, which is {}",
                                            std::numeric_limits<std::uint64_t>::max())});
    }
    BatchProgress shared(common, batch.runs);
    const auto work = [&] {
        while (const auto index = shared.claim()) {
            shared.deliver(*index, runCatchingFaults(run, Seed{batch.seed + *index}));
        }
    };
    // More threads than processors would only take memory, of which each reserves a good deal.
    const std::size_t threads =
        std::min({batch.jobs, batch.runs, std::max<std::size_t>(std::thread::hardware_concurrency(), 1)});
    {
        std::vector<std::jthread> others;
        try {
            while (others.size() + 1 < threads) {
                others.emplace_back(work);
            }
        } catch (const std::system_error& refusal) {
            printError({fmt::format("warning: going on with {} threads: {}", others.size() + 1, refusal.what())});
        }
        work();
    }
    return shared.status();
}

} // namespace lw::cli
