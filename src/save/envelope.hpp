/// The outside of a save or a recording, as docs/save-format.md lays it out. It shows that a file is ours, whole and of
/// a format that we know before any of the contents is parsed.
#pragma once

#include "core/files.hpp"
#include "save/format.hpp"

#include <string>
#include <string_view>

namespace lw::save {

inline constexpr std::size_t largestFile = 33 * mebibyte; ///< Room for a body that does not compress.
inline constexpr std::size_t longestBody = 32 * mebibyte;

enum class FileKind : std::uint8_t { Save, Recording };

/// An opened file. It points into the bytes that it was opened from.
struct Envelope {
    FileKind kind = FileKind::Save;
    std::uint32_t format = 0;
    std::string_view summary;
    std::string_view packedThumbnail; ///< Empty if there is none.
    std::string_view packedBody;
    std::uint32_t bodyLength = 0;

    Result<std::string> thumbnail(std::size_t length) const;
    Result<std::string> body() const;
};

std::string seal(FileKind kind, std::string_view summary, std::string_view body, std::string_view thumbnail = {});

/// An error names no file.
Result<Envelope> openEnvelope(std::string_view bytes);
/// Only the format and the summary, from the first bytes of a save, which cannot be checked by themselves.
Result<Envelope> peekEnvelope(std::string_view beginning);

} // namespace lw::save
