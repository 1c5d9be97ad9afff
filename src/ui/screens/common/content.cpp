#include "ui/screens/common/content.hpp"

#include "core/files.hpp"
#include "core/text.hpp"
#include "platform/folders.hpp"
#include "ui/kit/paint/bands.hpp"
#include "words/errors.hpp"

namespace lw::ui {

namespace {

Result<std::shared_ptr<Globe>> loadGlobe(const rules::EarthPictures& pictures, const earth::Atlas& atlas) {
    return EarthSurface::load(pictures.day, pictures.night)
        .and_then(
            [&](EarthSurface&& surface) { return Globe::load(std::move(surface), dataFolder() / "earth", atlas); })
        .map([](Globe&& globe) { return std::make_shared<Globe>(std::move(globe)); });
}

bool areSameFiles(const rules::EarthPictures& a, const rules::EarthPictures& b) {
    std::error_code unknown;
    return equivalent(a.day, b.day, unknown) && equivalent(a.night, b.night, unknown);
}

} // namespace

rules::Checked<Content> loadContent(std::vector<std::filesystem::path> mods, const earth::Atlas& atlas,
                                    const Content& earlier) {
    // Few mods change the pictures, so the likely ones are decoded while the rules that name them are still being read.
    const rules::EarthPictures likely =
        earlier.rules ? earlier.rules->earthPictures
                      : rules::EarthPictures{dataFolder() / "earth/day.jpg", dataFolder() / "earth/night.jpg"};
    rules::Checked<std::unique_ptr<const rules::Ruleset>> rules;
    Result<std::shared_ptr<Globe>> globe = earlier.globe;
    inParallel(earlier.rules ? 1 : 2, [&](std::size_t task) {
        if (task == 0) {
            rules = rules::loadRuleset(dataFolder(), mods);
        } else {
            globe = loadGlobe(likely, atlas);
        }
    });
    if (!rules) {
        return tl::unexpected(std::move(rules.error()));
    }
    if (!areSameFiles((*rules)->earthPictures, likely)) {
        globe = loadGlobe((*rules)->earthPictures, atlas);
    }
    if (!globe) {
        return tl::unexpected(std::vector{globe.error()});
    }
    return Content{std::move(mods), std::move(*rules), std::move(*globe)};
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
