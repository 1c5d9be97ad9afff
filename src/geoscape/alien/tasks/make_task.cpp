#include "geoscape/alien/tasks/abduction_task.hpp"
#include "geoscape/alien/tasks/air_superiority_task.hpp"
#include "geoscape/alien/tasks/build_outpost_task.hpp"
#include "geoscape/alien/tasks/feint_task.hpp"
#include "geoscape/alien/tasks/harvest_task.hpp"
#include "geoscape/alien/tasks/infiltration_task.hpp"
#include "geoscape/alien/tasks/research_task.hpp"
#include "geoscape/alien/tasks/retaliation_task.hpp"
#include "geoscape/alien/tasks/supply_outpost_task.hpp"
#include "geoscape/alien/tasks/terror_task.hpp"

namespace lw::geoscape {

std::unique_ptr<InvasionTask> makeTask(rules::TaskKind kind) {
    switch (kind) {
    case rules::TaskKind::Research: return std::make_unique<ResearchTask>();
    case rules::TaskKind::Harvest: return std::make_unique<HarvestTask>();
    case rules::TaskKind::Abduction: return std::make_unique<AbductionTask>();
    case rules::TaskKind::Terror: return std::make_unique<TerrorTask>();
    case rules::TaskKind::Infiltration: return std::make_unique<InfiltrationTask>();
    case rules::TaskKind::BuildOutpost: return std::make_unique<BuildOutpostTask>();
    case rules::TaskKind::SupplyOutpost: return std::make_unique<SupplyOutpostTask>();
    case rules::TaskKind::Retaliation: return std::make_unique<RetaliationTask>();
    case rules::TaskKind::AirSuperiority: return std::make_unique<AirSuperiorityTask>();
    case rules::TaskKind::Feint: return std::make_unique<FeintTask>();
    }
    throw std::logic_error("there is no such task");
}

} // namespace lw::geoscape
