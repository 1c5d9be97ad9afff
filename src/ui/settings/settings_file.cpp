#include "ui/settings/settings_file.hpp"

#include "core/failures.hpp"
#include "core/files.hpp"
#include "rules/xml/element.hpp"
#include "rules/xml/parser.hpp"

#include <SDL_keyboard.h>
#include <tinyxml2.h>

namespace lw::ui {
namespace {

/// It is made if it is not there.
tinyxml2::XMLElement& childOf(tinyxml2::XMLElement& parent, const char* tag) {
    tinyxml2::XMLElement* child = parent.FirstChildElement(tag);
    return child ? *child : *parent.InsertNewChildElement(tag);
}

/// The one list of the plain values, which both reading and writing walk.
void forEachValue(auto& settings, const auto& visit) {
    constexpr rules::Bounds percent{0, 100};
    visit("display", "interface-percent", settings.interfacePercent,
          rules::Bounds{interfaceSizes.front(), interfaceSizes.back()});
    visit("display", "fullscreen", settings.fullscreen);
    visit("display", "panic-layer", settings.panicLayer);
    visit("display", "threat-layer", settings.threatLayer);
    visit("display", "reduce-motion", settings.lessMotion);
    visit("display", "scenes", settings.scenes);
    visit("sound", "captions", settings.captions);
    visit("launch", "attack-over-land", settings.attackOverLand);
    visit("guide", "shown", settings.guide);
    visit("sound", "muted", settings.volumes.muted);
    visit("sound", "master-percent", settings.volumes.master, percent);
    for (const Bus bus : allOf<Bus>()) {
        visit("sound", std::string(nameOf(bus)) + "-percent", settings.volumes.buses[bus], percent);
    }
    for (const battlefield::PauseTrigger trigger : allOf<battlefield::PauseTrigger>()) {
        visit("battle", "pause-on-" + std::string(nameOf(trigger)), settings.battle.pausesOn[trigger]);
    }
    visit("battle", "show-plan", settings.battle.overlays.plan);
    visit("battle", "show-states", settings.battle.overlays.states);
    visit("battle", "show-sight", settings.battle.overlays.sight);
    visit("battle", "hurry-when-quiet", settings.battle.hurries);
}

void readValue(const rules::Element& element, const std::string& name, bool& value) {
    value = element.flag(name, value);
}

void readValue(const rules::Element& element, const std::string& name, int& value, rules::Bounds bounds) {
    value = element.whole(name, bounds, value);
}

void readKeys(const rules::Element& root, Keymap& keys) {
    for (const rules::Element& element : root.children("key")) {
        const std::string name = element.text("name");
        const Key key = SDL_GetKeyFromName(name.c_str());
        const KeyedBy by = element.flag("by-place", false) ? KeyedBy::Place : KeyedBy::Symbol;
        if (key == SDLK_UNKNOWN && name != "none") {
            element.reject("there is no key '" + name + "'");
        } else if (const auto bound = keys.restore(element.choice<Action>("action"), {key, by}); !bound) {
            element.reject(bound.error().cause);
        }
    }
}

} // namespace

std::string toXml(const Settings& settings) {
    tinyxml2::XMLDocument document;
    tinyxml2::XMLElement* root = document.NewElement("settings");
    document.InsertEndChild(root);
    forEachValue(settings, [&](const char* tag, const std::string& name, auto value, auto... /*bounds*/) {
        childOf(*root, tag).SetAttribute(name.c_str(), value);
    });
    if (!settings.language.empty()) {
        childOf(*root, "display").SetAttribute("language", settings.language.c_str());
    }
    const auto list = [&](const char* tag, const char* of, auto which, const char* is, std::string_view value) {
        tinyxml2::XMLElement* element = root->InsertNewChildElement(tag);
        element->SetAttribute(of, std::string(nameOf(which)).c_str());
        element->SetAttribute(is, std::string(value).c_str());
        return element;
    };
    const Settings usual;
    for (const geoscape::NoticeKind kind : allOf<geoscape::NoticeKind>()) {
        if (settings.alerts[kind] != usual.alerts[kind]) {
            list("alert", "kind", kind, "does", nameOf(settings.alerts[kind]));
        }
    }
    for (const Action action : allOf<Action>()) {
        if (const std::optional<KeyChoice>& choice = settings.keys.choiceFor(action)) {
            tinyxml2::XMLElement* element =
                list("key", "action", action, "name", choice->key == SDLK_UNKNOWN ? "none" : nameOfKey(choice->key));
            if (choice->by == KeyedBy::Place) {
                element->SetAttribute("by-place", true);
            }
        }
    }
    tinyxml2::XMLPrinter printer;
    document.Print(&printer);
    return printer.CStr();
}

Result<Settings> settingsFromXml(std::string_view xml, const std::string& file) {
    rules::Problems problems;
    Result<rules::Node> node = rules::parseXml(xml, file, "settings", problems);
    if (!node) {
        return fail(node.error());
    }
    const rules::Element root(*node, problems);
    Settings settings;
    forEachValue(settings, [&](const char* tag, const std::string& name, auto& value, auto... bounds) {
        for (const rules::Element& element : root.children(tag)) {
            readValue(element, name, value, bounds...);
        }
    });
    for (const rules::Element& element : root.children("display")) {
        settings.language = element.text("language", settings.language);
    }
    for (const rules::Element& element : root.children("alert")) {
        settings.alerts[element.choice<geoscape::NoticeKind>("kind")] = element.choice<Urgency>("does");
    }
    readKeys(root, settings.keys);
    return problems.empty() ? Result<Settings>(settings) : fail(problems.front());
}

Result<Settings> SettingsFile::load() {
    std::error_code trouble;
    if (!std::filesystem::exists(path_, trouble)) {
        return Settings{};
    }
    Result<Settings> settings = readFile(path_, mebibyte).and_then([&](const std::string& xml) {
        return settingsFromXml(xml, path_.string());
    });
    if (settings) {
        last_ = toXml(*settings);
        return settings;
    }
    const std::filesystem::path aside = std::filesystem::path(path_).replace_extension(".damaged.xml");
    std::filesystem::rename(path_, aside, trouble);
    const Error& error = settings.error();
    return fail(
        trouble ? error
                : errorFor(failure::SettingsSetAside{error.cause, aside.filename().string()}, error.file, error.line));
}

Result<> SettingsFile::save(const Settings& settings) {
    std::string xml = toXml(settings);
    if (xml == last_) {
        return {};
    }
    last_ = std::move(xml);
    return makeFolder(path_.parent_path()).and_then([&] { return replaceFile(path_, last_); });
}

} // namespace lw::ui
