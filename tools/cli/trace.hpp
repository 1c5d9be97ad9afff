/// The file of `--trace`: one line of JSON for each event.
#pragma once

#include "battle/comms/events.hpp"
#include "core/result.hpp"
#include "geoscape/common/alien_event.hpp"
#include "geoscape/common/notice.hpp"

#include <fstream>

namespace lw::cli {

class Trace {
public:
    /// With an empty path it takes events and writes nothing.
    explicit Trace(std::string path);

    void write(const std::vector<battle::Event>& events);

    /// Interleaves the two by time.
    void write(const std::vector<geoscape::AlienEvent>& events, const std::vector<geoscape::Notice>& notices);

    /// Whether all that was written so far has reached the file.
    Result<> flush();
    /// Whether a write has failed, after which there is no point in going on.
    bool hasFailed() const { return !path_.empty() && file_.fail(); }

private:
    std::string path_;
    std::ofstream file_;
};

} // namespace lw::cli
