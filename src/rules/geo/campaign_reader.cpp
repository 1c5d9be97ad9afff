#include "rules/geo/geo_readers.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lw::rules {
namespace {

void readDifficulty(const Element& element, Difficulty& difficulty) {
    difficulty.name = element.text("name");
    difficulty.description = element.text("description", "");
    difficulty.startingFunds = element.money("starting-funds");
    difficulty.alienResources = element.whole("alien-resources", resourceBounds);
    difficulty.alienIncome = element.whole("alien-income", resourceBounds);
    difficulty.alienGrowth = element.number("alien-growth", {0, 1000}, 0);
    difficulty.funding = element.number("funding", boostBounds, 1);
}

void readBloc(const Element& element, BlocRule& bloc, const GeoRules& rules) {
    bloc.name = element.text("name");
    bloc.funding = element.money("funding");
    for (std::string& country : element.list("countries")) {
        if (country.size() != 2 || !std::ranges::all_of(country, [](char c) { return c >= 'A' && c <= 'Z'; })) {
            element.reject("countries", "has '" + country + "', which is not a code of two capital letters");
        } else if (const auto other = rules.blocOf(country)) {
            element.reject("countries", "has " + country + ", which is already in the bloc '" + other->id + "'");
        }
        bloc.countries.push_back(std::move(country));
    }
}

void readCampaign(const Element& element, CampaignRules& campaign, const GeoRules& rules) {
    const std::optional<GameTime> start = parseIsoTime(element.text("start"));
    if (!start || *start < GameTime() || start->time_since_epoch() % 1h != 0h) {
        element.reject("start", "must be a whole hour from 1970 on, written like 2030-03-01T06:00:00Z");
    }
    campaign.start = start.value_or(GameTime());
    campaign.mostBases = element.whole("most-bases", {1, 100});
    campaign.decryption = element.choice<Decryption>("decryption");
    campaign.firstBase = element.ref("first-base", rules.basePlans);
    campaign.laterBase = element.ref("later-base", rules.basePlans);
    campaign.soldierPrice = element.money("soldier-price");
    campaign.soldierUpkeep = element.money("soldier-upkeep");
    campaign.hiring = element.duration("hiring-days", dayBounds);
    campaign.healing = element.duration("healing-days", dayBounds);
    campaign.crashSiteLasts = element.duration("crash-site-days", {0.1, dayBounds.most});
    for (const Staff staff : allOf<Staff>()) {
        campaign.wages[staff] = {element.money(fmt::format("{}-price", nameOf(staff))),
                                 element.money(fmt::format("{}-upkeep", nameOf(staff)))};
    }
    campaign.learning = element.number("learning", {0, 0.5});
    campaign.delivery = element.duration("delivery-days", dayBounds);
    campaign.aircraftDelivery = element.duration("aircraft-delivery-days", dayBounds);
    campaign.freight = element.money("freight");
    campaign.rent = element.money("rent");
    campaign.resale = element.number("resale", zeroToOne);
    campaign.minorCrew = element.whole("minor-crew", {0, 64});
    campaign.fightingCrew = element.whole("fighting-crew", {0, 64});
    campaign.repairs = element.duration("repair-days", dayBounds);
    campaign.civilianPanic = element.number("civilian-panic", panicBounds);
    campaign.bailOutChance = element.number("bail-out-chance", zeroToOne);
    campaign.pilotHoldsOut = element.duration("pilot-days", {0.1, dayBounds.most});
    campaign.localsShare = element.number("locals-share", zeroToOne);
    campaign.finaleCrew = element.whole("finale-crew", {1, 64});
    campaign.finalePanic = element.number("finale-panic", panicBounds);
}

void readCouncil(const Element& element, CouncilRules& council) {
    council.panicFadePerDay = element.number("panic-fade-per-day", panicBounds);
    council.victoryCalm = element.number("victory-calm", panicBounds);
    council.downingCalm = element.number("downing-calm", panicBounds);
    council.reviewCalm = element.number("review-calm", panicBounds);
    council.mostCalm = element.number("most-calm", panicBounds);
    council.spread = element.number("spread", zeroToOne);
    council.wavering = element.number("wavering", {1, panicBounds.most});
    council.fundingLoss = element.number("funding-loss", zeroToOne);
    council.blocsToLose = element.whole("blocs-to-lose", {1, 1000});
    council.monthsOfDebt = element.whole("months-of-debt", {1, 1000});
    council.rumourChance = element.number("rumour-chance", zeroToOne);
    council.rumourError = {element.number("rumour-km", sensorBounds)};
}

void readRank(const Element& element, RankRule& rank) {
    rank.name = element.text("name");
    rank.experience = element.whole("experience", resourceBounds);
    rank.nerve = element.number("nerve", zeroToOne, 0);
}

} // namespace

void readCampaignRules(const Element& root, GeoRules& rules) {
    if (const auto pilots = root.child("pilots")) {
        rules.pilots = {.learning = pilots->number("learning", zeroToOne),
                        .aim = pilots->number("aim", {0, 2}),
                        .evasion = pilots->number("evasion", {0, 0.9}),
                        .cripplingDamage = pilots->number("crippling-damage", {0.1, 1}),
                        .crippledWreckage = pilots->number("crippled-wreckage", zeroToOne)};
    }
    readCatalog(root, rules.difficulties, readDifficulty);
    readEach(root, rules.blocs, rules, readBloc);
    readCatalog(root, rules.ranks, readRank);

    if (rules.difficulties.empty() || rules.namePools.empty()) {
        root.reject("there must be at least one <difficulty> and one <names>");
    }
    if (const auto campaign = root.child("campaign")) {
        readCampaign(*campaign, rules.campaign, rules);
    }
    if (const auto council = root.child("council")) {
        readCouncil(*council, rules.council);
    }
}

} // namespace lw::rules
