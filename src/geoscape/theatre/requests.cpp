#include "geoscape/theatre/requests.hpp"

#include "geoscape/theatre/answers.hpp"
#include "geoscape/theatre/clues.hpp"

namespace lw::geoscape {
namespace {

bool holdsNow(rules::Situation situation, const Theatre& theatre) {
    const Humans& humans = theatre.humans;
    const rules::GeoRules& rules = *theatre.setting.rules;
    using enum rules::Situation;
    switch (situation) {
    case CaptiveHeld: return humans.bases.holdings().captives() > 0;
    case SoldierFell: return humans.log.soldiersLost > 0;
    case PrisonerHeld: return !humans.prisoners.empty();
    case Poor: return humans.ledger.funds() < rules.requestPacing.poorBelow;
    case Rich: return humans.ledger.funds() > rules.requestPacing.richAbove;
    case OutpostKnown:
        return std::ranges::any_of(theatre.sites, [](const Site& site) { return site.outpost.has_value(); });
    case BaseFound:
        return std::ranges::any_of(humans.bases,
                                   [&](const HumanBase& base) { return dangerTo(base, rules, theatre.now()) >= 1; });
    case WardenMet:
        return std::ranges::any_of(humans.analysts.wardens(),
                                   [](const WardenFile& file) { return file.meetings > 0 && !file.fallen; });
    case Countered: return !theatre.overmind.assets().countermeasures.empty();
    case AircraftLost: return humans.log.air.aircraftLost > 0;
    case BattleLost: return humans.log.battles.allWon() < humans.log.battles.allFought();
    case ManyBases: return humans.bases.size() > 1;
    case DesignHalfDone: return theatre.overmind.assets().design >= rules::finishedDesign / 2;
    case BlocLeft: break;
    }
    return theatre.blocs.count(&Bloc::left) > 0;
}

/// Where the analysts are at least this sure that the operation is under way.
std::optional<earth::Position> suspectedPlaceOf(Ref<rules::OperationRule> operation, const Theatre& theatre,
                                                double sureness) {
    for (const Lead& lead : theatre.humans.analysts.leads()) {
        const Assessment assessment = lead.hindsight ? Assessment() : assess(lead, commonKnowledgeIn(theatre));
        if (assessment.likeliest == operation && assessment.confidence >= sureness) {
            return assessment.place;
        }
    }
    return std::nullopt;
}

bool couldBring(const Bloc& bloc, const rules::RequestRule& rule, const Theatre& theatre,
                Ref<rules::BlocRule> threatened) {
    using enum rules::Petitioner;
    if (bloc.left != (rule.about == Left) || bloc.panic < rule.leastPanic || bloc.panic > rule.mostPanic) {
        return false;
    }
    const auto standsInIt = [&](const HumanBase& base) { return theatre.blocAt(base.position()) == bloc.rule; };
    switch (rule.about) {
    case Host: return std::ranges::any_of(theatre.humans.bases, standsInIt);
    case Unguarded: return std::ranges::none_of(theatre.humans.bases, standsInIt);
    case Wavering: return bloc.wavering;
    case Plagued: return bloc.plagueDays > 0;
    case Threatened: return bloc.rule == threatened;
    default: return true;
    }
}

/// Each way in which it could arise now: one for each bloc that could bring it, the most frightened first.
std::vector<Request> occasionsFor(const rules::RequestRule& rule, const Theatre& theatre) {
    const Humans& humans = theatre.humans;
    const auto resting = humans.council.restingUntil.find(rule.id);
    if (rule.fromDay * oneDay > theatre.elapsed() || !humans.research.knows(rule.needs) ||
        (resting != humans.council.restingUntil.end() && (rule.once || theatre.now() < resting->second)) ||
        std::ranges::count(humans.council.requests, Ref(rule), &Request::rule) > 0 ||
        (rule.situation && !holdsNow(*rule.situation, theatre))) {
        return {};
    }
    constexpr double fairlySure = 0.5;
    const auto suspected = rule.lead ? suspectedPlaceOf(rule.lead, theatre, fairlySure) : std::nullopt;
    if (rule.lead && (!suspected || humans.isGuardedAgainst(*rule.lead, theatre.now()))) {
        return {};
    }
    const GameTime until = theatre.now() + rule.patience;
    if (rule.about == rules::Petitioner::None) {
        return {{.rule = rule, .until = until}};
    }
    std::vector<Bloc> blocs = theatre.blocs.all();
    const Ref<rules::BlocRule> threatened = suspected ? theatre.blocAt(*suspected) : Ref<rules::BlocRule>();
    std::erase_if(blocs, [&](const Bloc& bloc) { return !couldBring(bloc, rule, theatre, threatened); });
    std::ranges::sort(blocs, {},
                      [](const Bloc& bloc) { return std::pair(-bloc.panic, std::string_view(bloc.rule->id)); });
    std::vector<Request> occasions;
    std::ranges::transform(blocs, std::back_inserter(occasions),
                           [&](const Bloc& bloc) { return Request{rule, bloc.rule, until}; });
    return occasions;
}

} // namespace

bool stillStands(const Request& request, const Theatre& theatre) {
    const auto bloc = std::ranges::find(theatre.blocs.all(), request.bloc, &Bloc::rule);
    return (bloc == theatre.blocs.all().end() || bloc->left == (request.rule->about == rules::Petitioner::Left)) &&
           (!request.rule->lead || suspectedPlaceOf(request.rule->lead, theatre, 0));
}

void raiseRequests(Theatre& theatre) {
    CouncilBusiness& council = theatre.humans.council;
    const GeoContext context = theatre.context();
    std::erase_if(council.requests, [&](const Request& request) { return !stillStands(request, theatre); });
    for (const Request& request : std::vector(council.requests)) {
        if (request.until <= theatre.now()) {
            context.post({.kind = NoticeKind::RequestLapsed, .subject = request.rule});
            theatre.humans.ledger.enter(Account::Grants, request.rule->options.back().funds);
            answerRequest(theatre, request, request.rule->options.back());
        }
    }
    const rules::RequestPacing& pacing = context.rules().requestPacing;
    // The council asks nothing of a watch that has not yet fought.
    if (pacing.fromDay * oneDay > theatre.elapsed() || theatre.humans.log.battles.allFought() == 0 ||
        std::ssize(council.requests) >= pacing.mostAtOnce) {
        return;
    }
    Random random = context.luck("requests");
    std::vector<Request> candidates;
    std::vector<double> weights;
    for (const rules::RequestRule& rule : context.rules().requests) {
        const bool timely = !rule.petition && rule.weight > 0 && (rule.lead || council.nextRequestAt <= theatre.now());
        if (const std::vector<Request> occasions = timely ? occasionsFor(rule, theatre) : std::vector<Request>();
            !occasions.empty()) {
            candidates.push_back(random.pick(occasions));
            weights.push_back(rule.weight);
        }
    }
    if (!candidates.empty()) {
        const Request& made = council.requests.emplace_back(candidates[random.weightedIndex(weights)]);
        council.nextRequestAt = theatre.now() + pacing.gap;
        context.post({.kind = NoticeKind::RequestMade, .subject = made.rule});
    }
}

std::vector<Request> petitionsIn(const Theatre& theatre) {
    constexpr std::size_t mostBlocs = 3;
    std::vector<Request> petitions;
    for (const rules::RequestRule& rule : theatre.setting.rules->requests) {
        if (rule.petition) {
            const std::vector<Request> occasions = occasionsFor(rule, theatre);
            std::copy_n(occasions.begin(), std::min(occasions.size(), mostBlocs), std::back_inserter(petitions));
        }
    }
    return petitions;
}

} // namespace lw::geoscape
