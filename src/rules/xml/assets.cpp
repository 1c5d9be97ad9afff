#include "rules/xml/assets.hpp"

#include "core/text.hpp"
#include "rules/xml/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <vector>

namespace lw::rules {
namespace {

namespace fs = std::filesystem;

std::size_t bigEndian(std::string_view bytes) {
    std::size_t number = 0;
    for (const char byte : bytes) {
        number = (number << 8U) | static_cast<unsigned char>(byte);
    }
    return number;
}

std::optional<std::size_t> longerSideOfPng(std::string_view bytes) {
    if (bytes.size() < 24 || bytes.rfind("IEND") == std::string_view::npos) {
        return std::nullopt;
    }
    return std::max(bigEndian(bytes.substr(16, 4)), bigEndian(bytes.substr(20, 4)));
}

/// Walks the segments as far as the one that starts a frame.
std::optional<std::size_t> longerSideOfJpeg(std::string_view bytes) {
    // Cameras add bytes after the end, and put a small picture with an end of its own before the last scan.
    if (bytes.find("\xFF\xD9", bytes.rfind("\xFF\xDA")) == std::string_view::npos) {
        return std::nullopt;
    }
    for (std::size_t at = 2; at + 9 <= bytes.size(); at += 2 + bigEndian(bytes.substr(at + 2, 2))) {
        if (const std::size_t marker = bigEndian(bytes.substr(at, 2)); marker >= 0xFFC0 && marker <= 0xFFC2) {
            return std::max(bigEndian(bytes.substr(at + 5, 2)), bigEndian(bytes.substr(at + 7, 2)));
        }
    }
    return std::nullopt;
}

Result<> checkPicture(std::string_view bytes) {
    const bool png = bytes.starts_with("\x89PNG\r\n\x1A\n");
    if (!png && !bytes.starts_with("\xFF\xD8")) {
        return fail("is not a PNG or JPEG picture");
    }
    const std::optional<std::size_t> side = png ? longerSideOfPng(bytes) : longerSideOfJpeg(bytes);
    if (!side) {
        return fail("is damaged or cut short");
    }
    if (*side > limits::pictureSide) {
        return fail(fmt::format("has a side of {} pixels, and the limit is {}", *side, limits::pictureSide));
    }
    return {};
}

std::string hintAtNeighbour(const fs::path& absent) {
    const std::string wanted = absent.filename().string();
    std::vector<std::string> present;
    std::error_code error;
    for (fs::directory_iterator entry(absent.parent_path() / ".", error);
         !error && entry != end(entry) && present.size() < limits::folderEntries; entry.increment(error)) {
        present.push_back(entry->path().filename().string());
        if (inLowerCase(present.back()) == inLowerCase(wanted)) {
            return fmt::format("; capitals matter, and the file is called '{}'", present.back());
        }
    }
    std::ranges::sort(present);
    return didYouMean(wanted, std::vector<std::string_view>(present.begin(), present.end()));
}

} // namespace

Result<fs::path> findPicture(const fs::path& xmlFile, std::string_view name) {
    std::string relative(name);
    std::ranges::replace(relative, '\\', '/');
    if (relative.starts_with('/') || relative.find(":/") == 1) {
        return fail("would be found on no other computer; give the path from this file's folder");
    }
    const fs::path path = xmlFile.parent_path() / relative;
    if (std::error_code unknown; !fs::is_regular_file(path, unknown)) {
        return fail(fmt::format("is missing: there is no file {:.200}{}", path.string(), hintAtNeighbour(path)));
    }
    return readFile(path, limits::pictureBytes).and_then(checkPicture).map([&] { return fs::path(path); });
}

} // namespace lw::rules
