#include "geoscape/craft/missions/aircraft_missions.hpp"
#include "geoscape/craft/missions/ufo_missions.hpp"

namespace lw::geoscape {

std::unique_ptr<Mission> makeMission(MissionKind kind) {
    switch (kind) {
    case MissionKind::Standby: return std::make_unique<StandbyMission>();
    case MissionKind::Intercept: return std::make_unique<InterceptMission>();
    case MissionKind::Patrol: return std::make_unique<PatrolMission>();
    case MissionKind::Escort: return std::make_unique<EscortMission>();
    case MissionKind::Deploy: return std::make_unique<DeployMission>();
    case MissionKind::Transfer: return std::make_unique<TransferMission>();
    case MissionKind::Survey: return std::make_unique<SurveyMission>();
    case MissionKind::Land: return std::make_unique<LandMission>();
    case MissionKind::Hunt: return std::make_unique<HuntMission>();
    case MissionKind::Guard: return std::make_unique<GuardMission>();
    }
    throw std::logic_error("there is no such mission");
}

} // namespace lw::geoscape
