/// Paints contact sheets of grounds, features, prefabs and whole sites, for those who write them.
#include "core/files.hpp"
#include "generate/sheet/subjects.hpp"
#include "rules/maps/map_rules.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <map>

namespace lw::sheet {
namespace {

using Show = void (*)(Pages&, const rules::Ruleset&, const Request&);

template <NamedEnum E>
void addChoice(CLI::App& app, const std::string& flag, std::optional<E>& choice) {
    const std::vector<std::string> known(allNames<E>.begin(), allNames<E>.end());
    const auto choose = [&choice, known](const std::string& name) {
        choice = static_cast<E>(std::ranges::find(known, name) - known.begin());
    };
    app.add_option_function<std::string>(flag, choose)->check(CLI::IsMember(known));
}

void addOptions(CLI::App& app, Request& request) {
    app.add_option("ids", request.ids, "Show only those whose ids contain one of these");
    app.add_option("--style", request.style);
    app.add_option("--place", request.place);
    app.add_option("--scenario", request.scenario);
    app.add_option("--ufo", request.ufo);
    addChoice(app, "--site", request.site);
    addChoice(app, "--biome", request.biome);
    addChoice(app, "--weather", request.weather);
    app.add_option("--seed", request.seed);
    app.add_flag("--night", request.night);
    app.add_option("--zoom", request.pixelsPerMetre, "Pixels to the metre")->check(CLI::Range(2, 120));
    app.add_option("--cut", request.cutAt, "The level to cut at, or 4 for none")->check(CLI::Range(0, 4));
    app.add_option("--at", request.centreM, "The middle of a site's picture, in metres")
        ->expected(2)
        ->check(CLI::Range(0, 192));
    app.add_option("--blasts", request.blasts, "How many to set off in a site first")->check(CLI::Range(0, 100));
}

template <class Rule>
Result<> checkKnown(const std::string& id, const rules::Catalog<Rule>& catalog) {
    if (!id.empty() && !catalog.find(id)) {
        return fail(fmt::format("there is no {} '{}'", catalog.kind(), id));
    }
    return {};
}

Result<> paint(Show show, const rules::Ruleset& rules, const Request& request, const std::filesystem::path& data,
               const std::filesystem::path& out) {
    return checkKnown(request.style, rules.battle.maps->styles)
        .and_then([&] { return checkKnown(request.place, rules.battle.maps->places); })
        .and_then([&] { return checkKnown(request.scenario, rules.battle.scenarios); })
        .and_then([&] { return ui::MaskCache::load(data / "fonts"); })
        .and_then([&](ui::MaskCache&& masks) {
            Pages pages(out, std::move(masks));
            show(pages, rules, request);
            return pages.finish();
        });
}

int run(int count, char** arguments) {
    const std::map<std::string, Show> subjects{
        {"grounds", showGrounds}, {"features", showFeatures}, {"prefabs", showPrefabs}, {"places", showPlaces},
        {"styles", showStyles},   {"ufos", showUfos},         {"site", showSite}};
    std::string subject;
    Request request;
    std::filesystem::path out = "sheet.png";
    std::filesystem::path data = dataFolder();
    std::vector<std::filesystem::path> mods;
    CLI::App app("Paints contact sheets of the battlefield's terrain.");
    app.add_option("subject", subject)->required()->check(CLI::IsMember(subjects));
    addOptions(app, request);
    app.add_option("-o,--out", out, "The first page");
    app.add_option("--data", data, "The folder of the base game");
    app.add_option("--mod", mods);
    CLI11_PARSE(app, count, arguments);

    const auto rules = rules::loadRuleset(data, mods);
    if (!rules) {
        for (const Error& error : rules.error()) {
            fmt::print(stderr, "{}\n", error.describe());
        }
        return 1;
    }
    const Result<> painted = paint(subjects.at(subject), **rules, request, data, out);
    if (!painted) {
        fmt::print(stderr, "{}\n", painted.error().describe());
    }
    return painted ? 0 : 1;
}

} // namespace
} // namespace lw::sheet

int main(int count, char** arguments) { // NOLINT(bugprone-exception-escape)
    return lw::sheet::run(count, arguments);
}
