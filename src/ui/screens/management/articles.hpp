/// The description of each thing in the rules: a picture, a few paragraphs, and figures that are read from the rule.
/// The encyclopedia is made of these articles, and every page shows the one for what it has selected.
#pragma once

#include "ui/art/illustrations.hpp"
#include "ui/screens/management/management.hpp"

namespace lw::ui {

struct Article {
    Icon picture;
    Colour colour = palette::accent;
    Text title;
    Text kind;
    std::vector<Text> paragraphs;
    std::vector<Statistic> figures;
    PictureChoice illustration; ///< It leads in place of the icon, if there is one.
};

Article articleOn(const rules::ItemRule& item);
Article articleOn(const rules::CraftType& craft);

/// It has a name and a picture once it has been seen from near, and figures once one has been shot down.
Article articleOnUfo(const rules::CraftType& ufo, const Management& management);
Article articleOn(const rules::ProjectRule& project);

/// It leaves out the adjacency bonuses of facilities that have not been researched.
Article articleOn(const rules::FacilityType& facility, const Management& management);

/// Its figures, and how to beat it, are shown only once it has been `studied`.
Article articleOn(const rules::UnitRule& alien, bool studied);

/// The scientists' report, and what it brought.
Article articleOn(const geoscape::Discovery& discovery, const Management& management);

/// What researching a topic unlocks or improves. Topics that are still hidden are left out.
std::vector<Statistic> gainsOf(const rules::TopicRule& topic, const Management& management);

/// "Alloy ×4, Power cell ×1".
Text listOf(std::span<const rules::Stock> stocks);

/// In a wide area its figures stand beside it.
void takeArticle(Ui& ui, Rect& area, const Article& article);

} // namespace lw::ui
