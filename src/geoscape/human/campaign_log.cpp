#include "geoscape/human/campaign_log.hpp"

#include <numeric>

namespace lw::geoscape {

void BattleTally::add(rules::SiteKind site, bool wasWon, Ref<rules::GradeRule> grade) {
    ++fought[site];
    won[site] += wasWon ? 1 : 0;
    lastGrade = grade;
}

int BattleTally::allFought() const {
    return std::accumulate(fought.values.begin(), fought.values.end(), 0);
}

int BattleTally::allWon() const {
    return std::accumulate(won.values.begin(), won.values.end(), 0);
}

void CampaignLog::remember(Fallen fallen) {
    ++soldiersLost;
    if (memorial.size() >= mostOnMemorial) {
        memorial.erase(std::ranges::min_element(memorial, {}, &Fallen::experience));
    }
    memorial.push_back(std::move(fallen));
}

void CampaignLog::countFromFormat1(const std::vector<BattleOfFormat1>& listed) {
    for (const BattleOfFormat1& battle : listed) {
        battles.add(battle.site, battle.won, battle.grade);
    }
    soldiersLost = static_cast<int>(memorial.size());
    for (const MonthlyReport& month : months) {
        reviewed.add(month.score);
    }
}

} // namespace lw::geoscape
