#include "words/names.hpp"

#include "core/overloaded.hpp"
#include "words/figures.hpp"

namespace lw {
namespace {

Text nameOfContact(geoscape::ContactId id) {
    return tr("UFO-{number}", {{"number", showDigits(id.number)}});
}

Text nameOfSite(geoscape::SiteLabel site) {
    static constexpr PerEnum<rules::SiteKind, Phrase> titles{
        {phrase("Crash site {number}"), phrase("Landing site {number}"), phrase("Terror site {number}"),
         phrase("Outpost {number}"), phrase("Base attack {number}"), phrase("Stronghold")}};
    return translate(titles[site.kind], {{"number", showDigits(site.id.number)}});
}

Text nameOfSubject(const geoscape::Subject& subject) {
    return std::visit(Overloaded{[](std::monostate /*nothing*/) { return Text(); },
                                 [](const geoscape::ProperName& proper) { return verbatim(proper.name); },
                                 [](rules::Staff staff) {
                                     return staff == rules::Staff::Scientist ? tr("Scientist") : tr("Engineer");
                                 },
                                 []<class Rule>(Ref<Rule> rule) { return shownName(*rule); }},
                      subject);
}

Text finderIn(const geoscape::ReportFacts& facts) {
    if (!facts.finder.empty()) {
        return verbatim(facts.finder);
    }
    // TRANSLATORS: These two stand for {finder} in a research report, in place of a soldier's name.
    return facts.wonInBattle ? trc("finder", "the squad") : trc("finder", "the quartermaster");
}

Text withFacts(const rules::TopicRule& topic, std::string_view passage, const geoscape::ReportFacts& facts) {
    using enum rules::Fact;
    static_assert(countOf<rules::Fact> == 10, "each fact needs its value here");
    return ruleText(topic.id, passage,
                    {{nameOf(Base), verbatim(facts.base)},
                     {nameOf(Place), placeName(facts.place)},
                     {nameOf(Finder), finderIn(facts)},
                     {nameOf(Days), showNumber(facts.days)},
                     {nameOf(UfosDowned), showNumber(facts.ufosDowned)},
                     {nameOf(Battles), showNumber(facts.battles)},
                     {nameOf(Fallen), showNumber(facts.fallen)},
                     {nameOf(LastFallen), verbatim(facts.lastFallen)},
                     {nameOf(LostBloc), shownName(facts.lostBloc)},
                     {nameOf(Seat), shownName(facts.seat)}});
}

} // namespace

Text shownName(const geoscape::AircraftLabel& aircraft) {
    // TRANSLATORS: An aircraft's call sign, such as Kestrel-2.
    return tr("{type}-{number}",
              {{"type", shownName(*aircraft.type)}, {"number", showDigits(aircraft.id.serial.number)}});
}

Text shownName(const campaign::AircraftView& aircraft) {
    return shownName(geoscape::AircraftLabel{aircraft.id, aircraft.type});
}

Text shownName(const campaign::ContactView& contact) {
    return nameOfContact(contact.id);
}

Text shownName(const campaign::SiteView& site) {
    return nameOfSite({site.id, site.kind});
}

Text shownName(const campaign::EncounterView& encounter) {
    return encounter.attackedBase ? verbatim(encounter.attackedBase->name) : nameOfSite(encounter.site);
}

Text shownName(const campaign::DeliveryView& delivery) {
    return nameOfSubject(delivery.subject);
}

Text contactIn(const geoscape::Notice& notice) {
    return notice.contact ? nameOfContact(notice.contact->id) : Text();
}

Text siteIn(const geoscape::Notice& notice) {
    return notice.site ? nameOfSite(*notice.site) : Text();
}

Text aircraftIn(const geoscape::Notice& notice) {
    return notice.aircraft ? shownName(*notice.aircraft) : Text();
}

Text baseIn(const geoscape::Notice& notice) {
    return notice.base ? verbatim(notice.base->name) : Text();
}

Text subjectOf(const geoscape::Notice& notice) {
    return nameOfSubject(notice.subject);
}

std::vector<Text> shownReport(const geoscape::Discovery& discovery) {
    std::vector<Text> paragraphs;
    for (const auto& [text, onlyIf, unless] : discovery.topic->report) {
        if ((!onlyIf || discovery.circumstances[*onlyIf]) && (!unless || !discovery.circumstances[*unless])) {
            paragraphs.push_back(withFacts(*discovery.topic, text, discovery.facts));
        }
    }
    return paragraphs;
}

} // namespace lw
