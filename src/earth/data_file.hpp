/// Reads the binary files that tools/generate/earth/build writes: a signature, a CRC-32, then little-endian fields.
#pragma once

#include "core/result.hpp"
#include "earth/sphere.hpp"

#include <cstdint>
#include <filesystem>
#include <string>

namespace lw::earth {

/// A field that is missing or out of range reads as zero and is reported by `finish`.
class DataFile {
public:
    static Result<DataFile> open(const std::filesystem::path& path);

    template <class Unsigned>
    Unsigned number() {
        if (!require(bytes_.size() - next_ >= sizeof(Unsigned))) {
            return 0;
        }
        std::uint32_t value = 0;
        for (std::size_t byte = 0; byte < sizeof(Unsigned); ++byte) {
            value |= std::uint32_t{static_cast<unsigned char>(bytes_[next_++])} << (8 * byte);
        }
        return static_cast<Unsigned>(value);
    }

    /// The length of a list, which cannot be more than the bytes that are left.
    std::size_t count();
    std::string text();
    Position place();

    /// Marks the file as damaged unless `holds`, which it returns.
    bool require(bool holds) {
        sound_ = sound_ && holds;
        return holds;
    }

    /// Succeeds if every field was valid and none is left over.
    Result<> finish() const;

private:
    std::string name_;
    std::string bytes_;
    std::size_t next_ = 0;
    bool sound_ = true;
};

} // namespace lw::earth
