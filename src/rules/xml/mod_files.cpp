#include "rules/xml/mod_files.hpp"

#include "core/files.hpp"
#include "rules/xml/merge.hpp"
#include "rules/xml/parser.hpp"

#include <strings.h>

#include <algorithm>

namespace lw::rules {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largestFile = 8 * mebibyte;

bool isXmlFile(const fs::path& path) {
    return strcasecmp(path.extension().c_str(), ".xml") == 0;
}

Result<std::vector<fs::path>> filesOf(const fs::path& mod) {
    std::error_code error;
    if (!fs::is_directory(mod, error)) {
        return std::vector{mod};
    }
    std::vector<fs::path> files;
    for (fs::recursive_directory_iterator entry(mod, error); !error && entry != end(entry); entry.increment(error)) {
        // Hidden files are what editors, version control and archivers leave behind.
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (isXmlFile(entry->path())) {
            files.push_back(entry->path());
        }
    }
    if (error) {
        return fail("cannot read: " + error.message(), mod);
    }
    if (files.empty()) {
        return fail("this folder holds no .xml file", mod);
    }
    std::ranges::sort(files);
    return files;
}

} // namespace

void mergeModFiles(Node& rules, const fs::path& mod, Problems& problems) {
    const auto files = filesOf(mod);
    if (!files) {
        problems.push_back(files.error());
        return;
    }
    for (const fs::path& file : *files) {
        const auto parsed = readFile(file, largestFile).and_then([&](const std::string& bytes) {
            return parseXml(bytes, file, "rules");
        });
        if (parsed) {
            mergeMod(rules, *parsed, problems);
        } else {
            problems.push_back(parsed.error());
        }
    }
}

std::string modName(const fs::path& mod) {
    std::error_code unknown;
    const fs::path whole = fs::absolute(mod, unknown).lexically_normal();
    const fs::path last = whole.has_filename() ? whole.filename() : whole.parent_path().filename();
    return isXmlFile(last) ? last.stem() : last;
}

} // namespace lw::rules
