/// Which picture of the gallery shows each thing. Each gives the names to try, the best first, so that what a mod adds
/// borrows the picture of what it is most like.
#pragma once

#include "core/ref.hpp"
#include "rules/common/site_kind.hpp"
#include "ui/kit/paint/gallery.hpp"

namespace lw::rules {
struct CraftType;
struct EngagementRule;
struct FacilityType;
struct GeoRules;
struct ItemRule;
struct OperationRule;
struct PictureRules;
struct ProjectRule;
struct TopicRule;
struct UnitRule;
} // namespace lw::rules

namespace lw::ui {

/// The game's own, and over them the mods'.
Gallery::Files picturesUnder(const rules::PictureRules& rules);

using PictureChoice = std::vector<std::string>;

/// The first that the gallery has. Empty if it has none.
std::string firstOf(const PictureChoice& choice, const Gallery& gallery);

PictureChoice illustrationOf(const rules::CraftType& craft);
PictureChoice illustrationOf(const rules::FacilityType& facility);
PictureChoice illustrationOf(const rules::ItemRule& item);
PictureChoice illustrationOf(const rules::OperationRule& operation);
PictureChoice illustrationOf(const rules::ProjectRule& project);
PictureChoice illustrationOf(const rules::UnitRule& alien);
PictureChoice illustrationOf(rules::SiteKind site, Ref<rules::EngagementRule> engagement = {});

/// Its specimen, or else what it brings.
PictureChoice illustrationOf(const rules::TopicRule& topic, const rules::GeoRules& rules);

PictureChoice spriteFromAbove(const rules::CraftType& craft);
PictureChoice spriteParked(const rules::CraftType& aircraft);
PictureChoice roomOf(const rules::FacilityType& facility);

} // namespace lw::ui
