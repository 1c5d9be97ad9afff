#include "save/envelope.hpp"

#include "core/failures.hpp"

#include <zlib.h>

namespace lw::save {
namespace {

using Sign = failure::SaveDamaged::Sign;

/// The line ends and the high bit show at once if a transfer has treated the file as text.
constexpr std::string_view saveMagic = "\x89LWSAVE\r\n\x1A\n";
constexpr std::string_view recordingMagic = "\x89LWPLAY\r\n\x1A\n";
static_assert(saveMagic.size() == recordingMagic.size());

constexpr std::size_t wordSize = 4;
constexpr std::size_t headerSize = saveMagic.size() + 5 * wordSize;

/// zlib counts in 32 bits on Windows, which is far more than a save may hold.
std::uint32_t sizeOf(std::string_view bytes) {
    return static_cast<std::uint32_t>(bytes.size());
}

const Bytef* bytesOf(std::string_view text) {
    return reinterpret_cast<const Bytef*>(text.data());
}

void appendWord(std::string& bytes, std::size_t word) {
    for (std::size_t i = 0; i < wordSize; ++i) {
        bytes += static_cast<char>(word >> (8 * i));
    }
}

std::uint32_t wordAt(std::string_view bytes, std::size_t offset) {
    std::uint32_t word = 0;
    for (std::size_t i = wordSize; i-- > 0;) {
        word = (word << 8U) | static_cast<unsigned char>(bytes[offset + i]);
    }
    return word;
}

uLong checksumOf(std::string_view bytes) {
    return crc32_z(0, bytesOf(bytes), bytes.size());
}

std::string deflated(std::string_view body) {
    uLongf length = compressBound(sizeOf(body));
    std::string packed(length, '\0');
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &length, bytesOf(body), sizeOf(body), Z_BEST_SPEED) !=
        Z_OK) {
        throw std::bad_alloc();
    }
    packed.resize(length);
    return packed;
}

Result<std::string> inflated(std::string_view packed, std::size_t expected) {
    std::string text(expected, '\0');
    uLongf length = sizeOf(text);
    if (uncompress(reinterpret_cast<Bytef*>(text.data()), &length, bytesOf(packed), sizeOf(packed)) != Z_OK ||
        length != expected) {
        return fail(failure::SaveDamaged{Sign::Compression});
    }
    return text;
}

} // namespace

std::string seal(FileKind kind, std::string_view summary, std::string_view body, std::string_view thumbnail) {
    const std::string picture = thumbnail.empty() ? std::string() : deflated(thumbnail);
    const std::string packed = deflated(body);
    std::string bytes(kind == FileKind::Save ? saveMagic : recordingMagic);
    for (const std::size_t word :
         {std::size_t{currentFormat}, summary.size(), picture.size(), packed.size(), body.size()}) {
        appendWord(bytes, word);
    }
    bytes.append(summary).append(picture).append(packed);
    appendWord(bytes, checksumOf(bytes));
    return bytes;
}

Result<Envelope> openEnvelope(std::string_view bytes) {
    const std::string_view magic = bytes.substr(0, saveMagic.size());
    if (!saveMagic.starts_with(magic) && !recordingMagic.starts_with(magic)) {
        return fail(failure::NotASave{});
    }
    if (bytes.size() < headerSize + wordSize) {
        return fail(failure::SaveDamaged{bytes.empty() ? Sign::Empty : Sign::CutShort});
    }
    const auto header = [&](std::size_t index) { return wordAt(bytes, saveMagic.size() + index * wordSize); };
    Envelope envelope{.kind = magic == saveMagic ? FileKind::Save : FileKind::Recording,
                      .format = header(0),
                      .bodyLength = header(4)};
    const std::size_t checked = bytes.size() - wordSize;
    const std::size_t expected = headerSize + header(1) + header(2) + header(3) + wordSize;
    if (checksumOf(bytes.substr(0, checked)) != wordAt(bytes, checked)) {
        return fail(failure::SaveDamaged{bytes.size() < expected ? Sign::BytesMissing : Sign::Checksum, bytes.size(),
                                         expected});
    }
    if (envelope.format > currentFormat) {
        return fail(failure::SaveTooNew{envelope.format, currentFormat});
    }
    if (envelope.format == 0 || bytes.size() != expected) {
        return fail(failure::SaveDamaged{Sign::Header});
    }
    if (envelope.bodyLength > longestBody) {
        return fail(failure::SaveHoldsTooMuch{longestBody / mebibyte});
    }
    envelope.summary = bytes.substr(headerSize, header(1));
    envelope.packedThumbnail = bytes.substr(headerSize + header(1), header(2));
    envelope.packedBody = bytes.substr(checked - header(3), header(3));
    return envelope;
}

Result<Envelope> peekEnvelope(std::string_view beginning) {
    if (beginning.size() < headerSize || !beginning.starts_with(saveMagic)) {
        return fail(failure::NotASave{});
    }
    return Envelope{.format = wordAt(beginning, saveMagic.size()),
                    .summary = beginning.substr(headerSize, wordAt(beginning, saveMagic.size() + wordSize))};
}

Result<std::string> Envelope::thumbnail(std::size_t length) const {
    return packedThumbnail.empty() ? std::string() : inflated(packedThumbnail, length);
}

Result<std::string> Envelope::body() const {
    return inflated(packedBody, bodyLength);
}

} // namespace lw::save
