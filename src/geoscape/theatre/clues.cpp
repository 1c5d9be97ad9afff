#include "geoscape/theatre/clues.hpp"

#include "core/maths.hpp"

namespace lw::geoscape {
namespace {

constexpr Km errorOnTheWay{1800};
constexpr Km errorAtWork{450};
constexpr Km errorOfASignal{1500};

earth::Position blurred(earth::Position place, Km error, Random random) {
    const Degrees course{random.between(0, 360)};
    return earth::travel(place, course, error * random.fraction());
}

void noteScoutNearBases(Bases& bases, const Flight& ufo) {
    constexpr Km near{1200};
    constexpr double tracesOfAScout = 2;
    for (HumanBase& base : bases) {
        base.secrecy().traces += earth::isWithin(base.position(), ufo.position, near) ? tracesOfAScout : 0;
    }
}

bool hasBeenNamed(const Analysts& analysts, const Operation& operation) {
    return std::ranges::any_of(analysts.leads(), [&](const Lead& lead) {
        return !lead.hindsight && std::ranges::count(lead.clues, operation.rule, [](const Clue& clue) {
                                      return Ref<rules::OperationRule>(clue.named);
                                  }) > 0;
    });
}

void giveAway(Theatre& theatre, const Operation& operation, ClueSource source) {
    const Clue clue{.time = theatre.now(),
                    .source = source,
                    .place = blurred(operation.aim.place, errorAtWork, theatre.context().luck("named")),
                    .error = errorAtWork,
                    .named = operation.rule};
    theatre.humans.analysts.note(operation.id, clue, theatre.context());
}

/// Null if it is over, or was a feint.
const Operation* stillRunning(const Overmind& overmind, std::optional<OperationId> cipher) {
    const Operation* operation = cipher ? overmind.operations().find(*cipher) : nullptr;
    return operation && !operation->outcome ? operation : nullptr;
}

} // namespace

CommonKnowledge commonKnowledgeIn(const Theatre& theatre) {
    return {*theatre.setting.rules, theatre.humans.bases, theatre.elapsed(), theatre.overmind.assets().design};
}

void studyContacts(Humans& humans, const Overmind& overmind, const GeoContext& context) {
    for (Contact& contact : humans.contacts.toUpdate()) {
        if (!contact.tracked) {
            continue;
        }
        const Craft& ufo = *overmind.find(contact.ufo);
        if (contact.type != ufo.flight().type && humans.research.hasTopicWith(&rules::TopicRule::unmasks, true)) {
            humans.contacts.unmask(ufo.flight());
        }
        const bool atWork = ufo.isIn(StateKind::Searching) || ufo.isIn(StateKind::Landed);
        const bool beginsWork = atWork && !std::exchange(contact.seenAtWork, true);
        if (beginsWork && ufo.isIn(StateKind::Searching)) {
            noteScoutNearBases(humans.bases, ufo.flight());
        }
        const auto cipher = overmind.taskFlying(contact.ufo).cipher();
        if (cipher && (!contact.lead || beginsWork)) {
            const bool isEscort = ufo.mission().kind() == MissionKind::Guard;
            const Clue clue{.time = context.now(),
                            .source = ClueSource::Sighting,
                            .place = ufo.flight().position,
                            .error = atWork ? errorAtWork : errorOnTheWay,
                            .ufo = isEscort ? Ref<rules::CraftType>() : contact.type};
            contact.lead = humans.analysts.note(*cipher, clue, context);
        }
    }
}

void studyStage(Theatre& theatre, const StageNews& news) {
    const Operation* operation = stillRunning(theatre.overmind, news.cipher);
    if (!operation) {
        return;
    }
    const GeoContext context = theatre.context();
    const Research& research = theatre.humans.research;
    const rules::AnalystRules& rules = context.rules().analysts;
    const rules::Decryption decryption = std::max(context.rules().campaign.decryption, research.decryption());
    Random random = context.luck("clues", news.cipher.number);
    Clue clue{.time = context.now(), .task = news.task};
    if (news.kind == StageNews::Kind::Began && decryption != rules::Decryption::None) {
        clue.source = ClueSource::Signal;
        clue.error = decryption >= rules::Decryption::Places ? errorAtWork / 2 : errorOfASignal;
        clue.named = decryption >= rules::Decryption::Reasons ? operation->rule : Ref<rules::OperationRule>();
    } else if (news.kind == StageNews::Kind::Succeeded &&
               random.chance(rules.reportChance * research.factor(rules::Bonus::Analysis))) {
        clue.source = ClueSource::Report;
        clue.error = rules.reportError;
    } else {
        return;
    }
    clue.place = blurred(news.place, clue.error, random);
    theatre.humans.analysts.note(news.cipher, clue, context);
}

void studySite(Theatre& theatre, const Site& site, int captives) {
    const GeoContext context = theatre.context();
    if (const Operation* operation = stillRunning(theatre.overmind, site.cipher)) {
        theatre.humans.analysts.note(operation->id,
                                     {context.now(), ClueSource::Wreck, site.position,
                                      site.landedUfo ? errorAtWork : errorOnTheWay, site.ufoType, site.task},
                                     context);
        if (captives > 0) {
            giveAway(theatre, *operation, ClueSource::Captive);
        }
    } else if (captives > 0 && context.luck("captive", site.id.number)
                                   .chance(context.rules().analysts.captiveChance *
                                           theatre.humans.research.factor(rules::Bonus::Analysis))) {
        nameOperationNear(theatre, site.position, ClueSource::Captive);
    }
}

void nameOperationNear(Theatre& theatre, earth::Position place, ClueSource source) {
    const Operation* nearest = nullptr;
    for (const Operation& operation : theatre.overmind.operations().all()) {
        if (!operation.outcome && !hasBeenNamed(theatre.humans.analysts, operation) &&
            (!nearest || earth::distance(place, operation.aim.place) < earth::distance(place, nearest->aim.place))) {
            nearest = &operation;
        }
    }
    if (nearest) {
        giveAway(theatre, *nearest, source);
    }
}

void fadeTraces(Bases& bases, const rules::GeoRules& rules) {
    for (HumanBase& base : bases) {
        base.secrecy().traces *= maths::exp(-std::numbers::ln2 / inDays(rules.overmind.memory));
    }
}

} // namespace lw::geoscape
