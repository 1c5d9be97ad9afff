#include "words/names.hpp"

#include "campaign/views/science.hpp"

namespace lw {
Text shownName(const campaign::ContactView& v) {
    return verbatim(v.name);
}
Text shownName(const campaign::SiteView& v) {
    return verbatim(v.name);
}
Text shownName(const campaign::EncounterView& v) {
    return verbatim(v.name);
}
Text shownName(const campaign::DeliveryView& v) {
    return verbatim(v.name);
}
Text contactIn(const geoscape::Notice& n) {
    return n.contact ? verbatim(n.contact->name) : Text();
}
Text siteIn(const geoscape::Notice& n) {
    return n.site ? verbatim(n.site->name) : Text();
}
Text aircraftIn(const geoscape::Notice& n) {
    return n.aircraft ? verbatim(n.aircraft->name) : Text();
}
Text baseIn(const geoscape::Notice& n) {
    return n.base ? verbatim(n.base->name) : Text();
}
Text subjectOf(const geoscape::Notice& n) {
    return verbatim(n.subject);
}
std::vector<Text> shownReport(const geoscape::Discovery& d) {
    std::vector<Text> all;
    for (const auto& p : campaign::reportOf(d)) {
        all.push_back(verbatim(p));
    }
    return all;
}
} // namespace lw
