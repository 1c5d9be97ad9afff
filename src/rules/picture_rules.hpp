/// The illustrations that mods bring, and the scenes with which a campaign opens.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace lw::rules {

class Element;
struct Ruleset;

struct OpeningScene {
    std::string id;
    std::string picture;
    std::string text;
};

/// The game's own pictures are the files of data/pictures, and are listed nowhere.
struct PictureRules {
    std::map<std::string, std::filesystem::path> files;
    std::map<std::string, std::string> synonyms;
    std::vector<OpeningScene> opening;
};

PictureRules readPictureRules(const Element& root);

/// Rejects a picture that nothing would show, and a name that no picture has.
void rejectStrayPictures(const Element& root, const Ruleset& rules, const std::filesystem::path& shippedFolder);

} // namespace lw::rules
