#include "rules/xml/parser.hpp"

#include "core/text.hpp"
#include "rules/xml/encoding.hpp"
#include "rules/xml/limits.hpp"
#include "rules/xml/tag_checks.hpp"

#include <fmt/format.h>
#include <tinyxml2.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <utility>

namespace lw::rules {
namespace {

using SharedFile = std::shared_ptr<const std::string>;

std::optional<std::string> decodeCharacterNumber(std::string_view digits) {
    const bool hexadecimal = digits.starts_with('x');
    digits.remove_prefix(hexadecimal ? 1 : 0);
    std::uint32_t code = 0;
    const auto [stop, error] = std::from_chars(digits.begin(), digits.end(), code, hexadecimal ? 16 : 10);
    const bool allowed = code >= ' ' || code == '\n' || code == '\t' || code == '\r';
    const std::string character = error == std::errc{} && stop == digits.end() && allowed ? utf8Of(code) : "";
    return character.empty() ? std::nullopt : std::optional(character);
}

std::optional<std::string> decodeEntity(std::string_view name) {
    using Entity = std::pair<std::string_view, std::string_view>;
    constexpr std::array<Entity, 5> entities{{{"amp", "&"}, {"lt", "<"}, {"gt", ">"}, {"quot", "\""}, {"apos", "'"}}};
    for (const auto& [known, character] : entities) {
        if (known == name) {
            return std::string(character);
        }
    }
    return name.starts_with('#') ? decodeCharacterNumber(name.substr(1)) : std::nullopt;
}

/// TinyXML-2's own decoding garbles the text around an entity that it does not know.
Result<std::string> decodeEntities(std::string_view raw) {
    std::string text;
    for (std::size_t start = raw.find('&'); start != std::string_view::npos; start = raw.find('&')) {
        const std::size_t end = raw.find_first_of("; ", start);
        if (end == std::string_view::npos || raw[end] != ';') {
            return fail("a lone '&' must be written '&amp;'");
        }
        const std::string_view name = raw.substr(start + 1, end - start - 1);
        const auto character = decodeEntity(name);
        if (!character) {
            return fail(fmt::format("XML has no entity '&{:.20};'; write the character itself", name));
        }
        text.append(raw.substr(0, start)).append(*character);
        raw.remove_prefix(end + 1);
    }
    return text.append(raw);
}

/// A value that an editor has wrapped and indented reads as one line.
std::string unwrapped(std::string_view value) {
    std::string line;
    while (!value.empty()) {
        const std::size_t end = std::min(value.find_first_of("\n\t"), value.size());
        line.append(line.empty() ? "" : " ").append(trim(value.substr(0, end)));
        value = trim(value.substr(end));
    }
    return line;
}

std::string decoded(std::string_view raw, const Origin& origin, Problems& problems) {
    Result<std::string> text = decodeEntities(raw);
    if (!text) {
        problems.push_back(origin.blame(text.error().cause));
    }
    return text ? std::move(*text) : std::string(raw);
}

std::string withinLimit(std::string_view text, const Origin& origin, Problems& problems) {
    if (text.size() > limits::textBytes) {
        problems.push_back(origin.blame(fmt::format("a text is longer than the limit of {} bytes", limits::textBytes)));
        return "…";
    }
    return std::string(trim(text));
}

/// A text comes in parts, with comments between them.
void appendText(Node& node, const tinyxml2::XMLText& part, const SharedFile& file, Problems& problems) {
    const Origin origin{file, part.GetLineNum()};
    const std::string text = part.CData() ? part.Value() : decoded(part.Value(), origin, problems);
    node.textOrigin = node.text.empty() ? origin : node.textOrigin;
    // TinyXML-2 gives the line on which a CDATA section opens, but for plain text that of its first word.
    bool counting = part.CData();
    const std::size_t lastVisible = node.text.find_last_not_of(" \t");
    bool lineIsNoted = lastVisible != std::string::npos && node.text[lastVisible] != '\n';
    int line = origin.line;
    for (const char letter : text) {
        if (letter == '\n') {
            line += counting ? 1 : 0;
            lineIsNoted = false;
        } else if (letter != ' ' && letter != '\t') {
            counting = true;
            if (!std::exchange(lineIsNoted, true)) {
                node.textLines.push_back(line);
            }
        }
    }
    node.text += text;
}

std::size_t childElementsOf(const tinyxml2::XMLElement& element) {
    std::size_t count = 0;
    for (const auto* child = element.FirstChildElement(); child; child = child->NextSiblingElement()) {
        ++count;
    }
    return count;
}

Node toNode(const tinyxml2::XMLElement& element, const SharedFile& file, Problems& problems) {
    Node node{.tag = element.Name(), .origin = {file, element.GetLineNum()}};
    node.children.reserve(childElementsOf(element));
    for (const auto* attribute = element.FirstAttribute(); attribute; attribute = attribute->Next()) {
        const Origin origin{file, attribute->GetLineNum()};
        // To TinyXML-2, any character outside ASCII is part of a name.
        if (std::string_view(attribute->Name()).starts_with("\u00A0")) {
            problems.push_back(origin.blame("a no-break space stands where a plain one belongs"));
            continue;
        }
        if (std::string_view(attribute->Name()).size() > limits::wordBytes) {
            problems.push_back(origin.blame(
                fmt::format("an attribute's name is longer than the limit of {} bytes", limits::wordBytes)));
            continue;
        }
        const std::string value = decoded(unwrapped(attribute->Value()), origin, problems);
        node.attributes.push_back({attribute->Name(), withinLimit(value, origin, problems), origin});
    }
    for (const auto* part = element.FirstChild(); part; part = part->NextSibling()) {
        if (const auto* child = part->ToElement()) {
            node.children.push_back(toNode(*child, file, problems));
        } else if (const auto* text = part->ToText()) {
            appendText(node, *text, file, problems);
        }
    }
    node.text = withinLimit(node.text, node.origin, problems);
    return node;
}

std::string describeSyntaxError(tinyxml2::XMLError error) {
    switch (error) {
    case tinyxml2::XML_ERROR_PARSING_COMMENT: return "this comment is never closed with -->";
    case tinyxml2::XML_ERROR_PARSING_CDATA: return "this CDATA section is never closed with ]]>";
    case tinyxml2::XML_ERROR_PARSING_UNKNOWN: return "this DOCTYPE is never closed with >";
    case tinyxml2::XML_ERROR_PARSING_DECLARATION:
        return "<?...?> may only stand at the start of the file, and must be closed with ?>";
    case tinyxml2::XML_ERROR_PARSING:
    case tinyxml2::XML_ERROR_MISMATCHED_ELEMENT:
        return "this element is never closed, or its name has an odd character; is the file cut short?";
    default:
        return "this is not XML: the file is cut short, or has text outside the elements, or a name with an odd "
               "character";
    }
}

Result<const tinyxml2::XMLElement*> parseRoot(tinyxml2::XMLDocument& document, const std::string& text,
                                              std::string_view rootTag) {
    const tinyxml2::XMLError error = document.Parse(text.data(), text.size());
    if (error != tinyxml2::XML_SUCCESS && error != tinyxml2::XML_ERROR_EMPTY_DOCUMENT) {
        return fail(describeSyntaxError(error), {}, std::max(1, document.ErrorLineNum()));
    }
    const tinyxml2::XMLElement* root = document.FirstChildElement();
    if (root == nullptr || root->Name() != rootTag) {
        return fail(fmt::format("the file must hold one <{}> element, but has {}", rootTag,
                                root ? fmt::format("<{}>", root->Name()) : "none"),
                    {}, root ? root->GetLineNum() : 1);
    }
    for (const auto* part = document.FirstChild(); part; part = part->NextSibling()) {
        if (part != root && (part->ToElement() || part->ToText())) {
            return fail(fmt::format("everything must be inside the one <{}> element", rootTag), {}, part->GetLineNum());
        }
    }
    return root;
}

} // namespace

Result<Node> parseXml(std::string_view bytes, const std::string& file, std::string_view rootTag, Problems& problems) {
    tinyxml2::XMLDocument document(/*processEntities=*/false);
    const Result<DecodedText> text = decodeText(bytes);
    const auto root = text.and_then([&](const DecodedText& read) {
        return checkTags(read.utf8).and_then([&] { return parseRoot(document, read.utf8, rootTag); });
    });
    if (!root) {
        return fail(root.error().in(file, root.error().line));
    }
    Node node = toNode(**root, std::make_shared<const std::string>(file), problems);
    if (text->assumedWindows1252) {
        node.warnings.push_back(
            {"this file is not UTF-8, and is read as Windows-1252; if its letters come out wrong, save it as UTF-8",
             file});
    }
    return node;
}

} // namespace lw::rules
