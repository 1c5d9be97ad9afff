/// Runs one piece of work for consecutive seeds, on several threads, and prints the results in seed order.
#pragma once

#include "cli/console_io.hpp"

namespace lw::cli {

/// `run` is called from several threads at once. The first failure ends the batch.
ExitStatus runBatch(const CommonOptions& common, const BatchOptions& batch,
                    const std::function<Result<Report>(Seed)>& run);

} // namespace lw::cli
