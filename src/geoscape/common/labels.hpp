/// What is needed to name a thing in any language. Notices and refusals hold these, since the thing itself may be gone
/// by the time that they are read.
#pragma once

#include "core/ref.hpp"
#include "geoscape/common/ids.hpp"
#include "rules/common/site_kind.hpp"
#include "rules/geo/base_rules.hpp"

#include <string>
#include <variant>

namespace lw::rules {
struct BlocRule;
struct CountermeasureRule;
struct CraftType;
struct ItemRule;
struct ProjectRule;
struct RequestRule;
struct RuseRule;
struct TopicRule;
} // namespace lw::rules

namespace lw::geoscape {

struct ContactLabel {
    ContactId id;
};

struct AircraftLabel {
    CraftId id;
    Ref<rules::CraftType> type;
};

struct SiteLabel {
    SiteId id;
    rules::SiteKind kind{};
};

struct BaseLabel {
    BaseId id;
    std::string name; ///< As the player gave it.
};

/// Of a soldier or a city.
struct ProperName {
    std::string name;
};

/// What a notice or a delivery is about.
using Subject =
    std::variant<std::monostate, ProperName, rules::Staff, Ref<rules::BlocRule>, Ref<rules::TopicRule>,
                 Ref<rules::FacilityType>, Ref<rules::ProjectRule>, Ref<rules::ItemRule>, Ref<rules::CraftType>,
                 Ref<rules::CountermeasureRule>, Ref<rules::RequestRule>, Ref<rules::RuseRule>>;

} // namespace lw::geoscape
