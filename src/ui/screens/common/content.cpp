#include "ui/screens/common/content.hpp"

#include "core/files.hpp"
#include "core/text.hpp"
#include "platform/folders.hpp"
#include "words/errors.hpp"

namespace lw::ui {

rules::Checked<Content> loadContent(std::vector<std::filesystem::path> mods, const earth::Atlas& atlas,
                                    const Content& earlier) {
    auto rules = rules::loadRuleset(dataFolder(), mods);
    if (!rules) {
        return tl::unexpected(std::move(rules.error()));
    }
    Content content{std::move(mods), std::move(*rules), earlier.globe};
    if (const rules::EarthPictures& pictures = content.rules->earthPictures;
        !earlier.rules || pictures != earlier.rules->earthPictures) {
        Result<Globe> globe = EarthSurface::load(pictures.day, pictures.night).and_then([&](EarthSurface&& surface) {
            return Globe::load(std::move(surface), dataFolder() / "earth", atlas);
        });
        if (!globe) {
            return tl::unexpected(std::vector{globe.error()});
        }
        content.globe = std::make_shared<Globe>(std::move(*globe));
    }
    return content;
}

Text inBrief(std::span<const Error> problems) {
    constexpr std::size_t mostShown = 3;
    std::vector<Text> lines;
    for (const Error& problem : problems.first(std::min(problems.size(), mostShown))) {
        lines.push_back(explain(problem));
    }
    if (problems.size() > mostShown) {
        lines.push_back(trn("…and {count} more.", "…and {count} more.", std::ssize(problems) - std::ssize(lines)));
    }
    return joined(lines, "\n");
}

Text shownPath(const std::filesystem::path& path) {
    const std::filesystem::path inHome = path.lexically_relative(platform::homeFolder());
    return verbatim(printable((inHome.empty() || *inHome.begin() == ".." ? path : "~" / inHome).string()));
}

} // namespace lw::ui
