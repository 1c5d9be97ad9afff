#include "cli/console_io.hpp"
#include "earth/sun.hpp"

namespace lw::cli {

ExitStatus runGeo(const CommonOptions& common, const GeoOptions& options) {
    return withStaticData(common, [&](const campaign::StaticData& staticData) {
        const earth::Position place = *options.at;
        const earth::Country* country = staticData.atlas->countryAt(place);
        Report report;
        report.add("land", staticData.atlas->isLand(place))
            .add("country", country ? Report::Value(country->code) : nullptr)
            .addText("biome", nameOf(staticData.atlas->biomeAt(place)));
        if (options.to) {
            report.add("km", earth::distance(place, *options.to).value)
                .add("bearing", earth::bearing(place, *options.to).value);
        }
        if (options.time) {
            report.add("sun_elevation", earth::sunElevation(place, *options.time).value);
        }
        return printResult(common, report);
    });
}

} // namespace lw::cli
