#include "rules/xml/mod_files.hpp"

#include "core/text.hpp"
#include "rules/xml/limits.hpp"
#include "rules/xml/merge.hpp"
#include "rules/xml/parser.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lw::rules {
namespace {

bool isHidden(const std::filesystem::path& path) {
    return path.filename().string().starts_with('.');
}

Result<std::vector<std::filesystem::path>> filesOf(const std::filesystem::path& mod) {
    namespace fs = std::filesystem;
    std::error_code error;
    if (!fs::is_directory(mod, error)) {
        return std::vector{mod};
    }
    std::vector<fs::path> files;
    std::size_t entries = 0;
    std::uintmax_t bytes = 0;
    for (fs::recursive_directory_iterator entry(mod, fs::directory_options::follow_directory_symlink, error);
         !error && entry != end(entry); entry.increment(error)) {
        if (++entries > limits::folderEntries || std::cmp_greater(entry.depth(), limits::depth)) {
            return fail(fmt::format("this folder is beyond the limit of {} files, {} folders deep; is it a mod?",
                                    limits::folderEntries, limits::depth),
                        mod.string());
        }
        std::error_code unreadable;
        if (isHidden(entry->path())) {
            entry.disable_recursion_pending();
        } else if (hasExtension(entry->path(), ".txt") && hasExtension(entry->path().stem(), ".xml")) {
            // An editor may add .txt and a file manager hide it, so the author would not see why the file is ignored.
            return fail("only .xml files are read; take the .txt off this name, or move the file out",
                        entry->path().string());
        } else if (hasExtension(entry->path(), ".xml") && !entry->is_directory(unreadable)) {
            const std::uintmax_t size = entry->file_size(unreadable);
            if (unreadable) {
                return fail("cannot read: " + unreadable.message(), entry->path().string());
            }
            bytes += std::min<std::uintmax_t>(size, limits::fileBytes);
            files.push_back(entry->path());
        }
    }
    if (error) {
        return fail("cannot read: " + error.message(), mod.string());
    }
    if (bytes > limits::modBytes) {
        return fail(fmt::format("this folder holds more than the limit of {} MiB of XML", limits::modBytes / mebibyte),
                    mod.string());
    }
    if (files.empty()) {
        return fail("this folder holds no .xml file", mod.string());
    }
    std::ranges::sort(files, {}, [](const fs::path& file) { return file.generic_string(); });
    return files;
}

/// The roots of the files that can be parsed. What is wrong with the others is reported when they are merged.
std::vector<Node> parsedFilesOf(const std::filesystem::path& mod) {
    std::vector<Node> roots;
    Problems ignored;
    for (const auto& file : filesOf(mod).value_or(std::vector<std::filesystem::path>())) {
        Result<Node> parsed = readFile(file, limits::fileBytes).and_then([&](const std::string& bytes) {
            return parseXml(bytes, file.string(), "rules", ignored);
        });
        if (parsed) {
            roots.push_back(std::move(*parsed));
        }
    }
    return roots;
}

void noteUnreadIds(Node& rules, std::string_view bytes) {
    constexpr std::string_view key = " id=";
    for (std::size_t at = bytes.find(key); at != std::string_view::npos && rules.unreadIds.size() < limits::elements;
         at = bytes.find(key, at + 1)) {
        if (const std::string_view quoted = bytes.substr(at + key.size(), limits::wordBytes + 2); !quoted.empty()) {
            rules.unreadIds.emplace(quoted.substr(1, quoted.find(quoted.front(), 1) - 1));
        }
    }
}

} // namespace

void mergeModText(Node& rules, std::string_view bytes, const std::string& file, Problems& problems) {
    if (const Result<Node> parsed = parseXml(bytes, file, "rules", problems)) {
        mergeMod(rules, *parsed, problems);
        rules.warnings.insert(rules.warnings.end(), parsed->warnings.begin(), parsed->warnings.end());
    } else {
        problems.push_back(parsed.error());
        noteUnreadIds(rules, bytes);
    }
}

void mergeModFiles(Node& rules, const std::filesystem::path& mod, Problems& problems) {
    const auto files = filesOf(mod);
    if (!files) {
        problems.push_back(files.error());
        return;
    }
    for (const std::filesystem::path& file : *files) {
        if (const Result<std::string> bytes = readFile(file, limits::fileBytes)) {
            mergeModText(rules, *bytes, file.string(), problems);
        } else {
            problems.push_back(bytes.error());
        }
    }
}

bool looksLikeMod(const std::filesystem::path& path) {
    std::error_code unknown;
    return !isHidden(path) && (std::filesystem::is_directory(path, unknown) ||
                               (hasExtension(path, ".xml") && std::filesystem::is_regular_file(path, unknown)));
}

std::string modName(const std::filesystem::path& mod) {
    std::error_code unknown;
    const std::filesystem::path whole = std::filesystem::absolute(mod, unknown).lexically_normal();
    const std::filesystem::path last = whole.has_filename() ? whole.filename() : whole.parent_path().filename();
    return printable((hasExtension(last, ".xml") ? last.stem() : last).string());
}

std::vector<Node> patchesOf(const std::filesystem::path& mod) {
    std::vector<Node> patches;
    for (Node& root : parsedFilesOf(mod)) {
        std::ranges::move(root.children, std::back_inserter(patches));
    }
    return patches;
}

std::string modDescription(const std::filesystem::path& mod) {
    for (const Node& root : parsedFilesOf(mod)) {
        if (const Attribute* description = root.attribute("description")) {
            return description->value;
        }
    }
    return {};
}

} // namespace lw::rules
