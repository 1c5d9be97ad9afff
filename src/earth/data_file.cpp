#include "earth/data_file.hpp"

#include "core/files.hpp"

#include <zlib.h>

namespace lw::earth {
namespace {

constexpr std::string_view signature = "LWEARTH1";
constexpr const char* damaged = "the file is damaged; restore it, or rebuild it with tools/generate/earth/build";

} // namespace

Result<DataFile> DataFile::open(const std::filesystem::path& path) {
    auto bytes = readFile(path, 16 * mebibyte);
    if (!bytes) {
        return fail(bytes.error());
    }
    if (!bytes->starts_with(signature)) {
        return fail("this is not Earth data for this version of Longwatch", path.string());
    }
    DataFile file;
    file.name_ = path.string();
    file.bytes_ = std::move(*bytes);
    file.next_ = signature.size();
    const auto checksum = file.number<std::uint32_t>();
    const std::string_view body = std::string_view(file.bytes_).substr(file.next_);
    if (checksum != crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size())) {
        return fail(damaged, file.name_);
    }
    return file;
}

std::size_t DataFile::count() {
    const std::size_t length = number<std::uint32_t>();
    return require(length <= bytes_.size() - next_) ? length : 0;
}

std::string DataFile::text() {
    const std::size_t length = number<std::uint8_t>();
    if (!require(length <= bytes_.size() - next_)) {
        return {};
    }
    next_ += length;
    return bytes_.substr(next_ - length, length);
}

Position DataFile::place() {
    const auto north = static_cast<std::int16_t>(number<std::uint16_t>());
    const auto east = static_cast<std::int16_t>(number<std::uint16_t>());
    return Position::at(north * (90.0 / INT16_MAX), east * (180.0 / INT16_MAX));
}

Result<> DataFile::finish() const {
    if (!sound_ || next_ != bytes_.size()) {
        return fail(damaged, name_);
    }
    return {};
}

} // namespace lw::earth
