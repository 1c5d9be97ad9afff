/// What a contact sheet can show.
#pragma once

#include "generate/sheet/page.hpp"
#include "rules/ruleset.hpp"

namespace lw::sheet {

struct Request {
    std::vector<std::string> ids; ///< Or parts of them. With none, all are shown.
    std::string style;
    std::string place;
    std::string scenario;
    std::string ufo;
    std::optional<rules::SiteKind> site;
    std::optional<earth::Biome> biome;
    std::optional<rules::Weather> weather;
    std::uint64_t seed = 1;
    bool night = false;
    std::optional<float> pixelsPerMetre;
    std::optional<int> cutAt;
    std::vector<float> centreM;
    int blasts = 0;

    bool wants(std::string_view id) const {
        return ids.empty() || std::ranges::any_of(ids, [&](const std::string& part) {
                   return id.find(part) != std::string_view::npos;
               });
    }
};

// Each on a bare field of its own.
void showGrounds(Pages& pages, const rules::Ruleset& rules, const Request& request);
void showFeatures(Pages& pages, const rules::Ruleset& rules, const Request& request);
void showPrefabs(Pages& pages, const rules::Ruleset& rules, const Request& request);

// Each of these generates a battlefield, and paints it as the squad first knows it.
void showPlaces(Pages& pages, const rules::Ruleset& rules, const Request& request);
void showStyles(Pages& pages, const rules::Ruleset& rules, const Request& request);
void showUfos(Pages& pages, const rules::Ruleset& rules, const Request& request);
void showSite(Pages& pages, const rules::Ruleset& rules, const Request& request);

} // namespace lw::sheet
