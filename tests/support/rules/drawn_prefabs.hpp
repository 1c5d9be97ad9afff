/// Prefabs that a test draws, with a legend of its own, so that the game's content can change freely.
#pragma once

#include "core/files.hpp"
#include "rules/battle/readers.hpp"
#include "rules/maps/map_rules.hpp"
#include "rules/xml/mod_files.hpp"
#include "support/shipped_data.hpp"

namespace lw::test {

inline constexpr std::string_view prefabGroundwork = R"(<rules>
  <ground id="t-tiles" built="true"/>
  <ground id="t-flat-roof"/>
  <feature id="t-brick" kind="wall"/>
  <feature id="t-plaster" kind="wall"/>
  <feature id="t-car" solid-m="1.4" width="2" length="4"/>
  <feature id="t-bed" solid-m="0.6" length="2"/>
  <feature id="t-table" solid-m="0.8" width="2"/>
  <feature id="t-chair" solid-m="0.5"/>
  <furnishing id="bedroom" floor="t-tiles"><put feature="t-bed" at="corner"/></furnishing>
  <furnishing id="dining"><put feature="t-table" at="middle" with="t-chair" with-count="4"/></furnishing>
  <furnishing id="stacks"><put feature="t-table" at="rows" count="200"/></furnishing>
  <furnishing id="crammed">
    <put feature="t-car t-table" at="middle" with="t-chair" with-count="8"/>
    <put feature="t-bed t-table" count="3"/>
    <put feature="t-bed crate none" at="rows" count="5" with="t-chair"/>
    <put feature="t-bed crate" at="anywhere" count="200"/>
  </furnishing>
  <legend id="common">
    <key char="-" keep="all"/> <key char="." ground="floor"/> <key char="_" ground="floor" outdoors="true"/>
    <key char="^" ground="roof"/> <key char=";" ground="grass"/> <key char="%" ground="road"/>
    <key char="#" feature="wall"/> <key char="=" feature="window"/> <key char="+" feature="door"/>
    <key char="/" feature="stairs"/> <key char="!" feature="ladder"/> <key char="|" feature="barricade"/>
    <key char="@" post="officer"/> <key char="x" feature="crate"/> <key char="c" feature="t-car"/>
    <key char="b" feature="t-bed"/> <key char="h" feature="t-chair"/> <key char="*" keep="ground" feature="bush"/>
    <key char="B" room="bedroom"/> <key char="D" room="dining"/> <key char="S" room="stacks"/>
    <key char="C" room="crammed"/>
  </legend>
  <style id="plain" name="Plain" fallback="true"/>
</rules>)";

class DrawnPrefabs {
public:
    /// Each text goes inside the <rules> of a file, from its first line. The files are 1.xml, 2.xml and so on.
    template <class... Texts>
    explicit DrawnPrefabs(const Texts&... files) {
        rules::Problems found;
        rules::Node merged{.tag = "rules"};
        rules::mergeModFiles(merged, shippedData() / "rules" / "battle-features.xml", found);
        rules::mergeModText(merged, prefabGroundwork, "groundwork.xml", found);
        for (int number = 0; const std::string& text : {std::string(files)...}) {
            rules::mergeModText(merged, "<rules>" + text + "</rules>", std::to_string(++number) + ".xml", found);
        }
        const rules::Element root(merged, found);
        rules::readTerrainTypes(root, types);
        rules::readMapRules(root, types, maps);
        for (const rules::Element& prefab : root.children("prefab")) {
            prefab.rejectUnasked();
        }
        std::ranges::sort(found, {}, [](const Error& error) { return std::tie(error.line, error.cause); });
        std::ranges::transform(found, std::back_inserter(problems), &Error::describe);
    }

    rules::Feature feature(std::string_view id) const { return types.features.find(id)->number; }
    rules::Ground ground(std::string_view id) const { return types.grounds.find(id)->number; }

    rules::TerrainTypes types;
    rules::MapRules maps;
    std::vector<std::string> problems; ///< In the order of their lines.
};

/// A prefab with one plan for each text. The first row of the first plan is on line 2, if the text starts a new line.
template <class... Plans>
std::string prefabOf(const std::string& attributes, const Plans&... plans) {
    return R"(<prefab id="p" uses="house" )" + attributes + ">" + (("<plan>" + std::string(plans) + "</plan>") + ...) +
           "</prefab>";
}

} // namespace lw::test
