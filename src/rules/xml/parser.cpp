#include "rules/xml/parser.hpp"

#include "core/text.hpp"
#include "rules/xml/encoding.hpp"

#include <fmt/core.h>
#include <tinyxml2.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

namespace lw::rules {
namespace {

/// At a stray closing tag TinyXML-2 stops and reports success. An element added after the text shows whether it did.
constexpr std::string_view endMarker = "longwatch-end-of-file";

std::optional<std::string> decodeCharacterNumber(std::string_view digits) {
    const bool hexadecimal = digits.starts_with('x');
    digits.remove_prefix(hexadecimal ? 1 : 0);
    unsigned long code = 0;
    const auto [stop, error] = std::from_chars(digits.begin(), digits.end(), code, hexadecimal ? 16 : 10);
    const bool printable = code >= ' ' || code == '\n' || code == '\t' || code == '\r';
    if (error != std::errc{} || stop != digits.end() || !printable || code > 0x10FFFF) {
        return std::nullopt;
    }
    std::array<char, 4> bytes{};
    int length = 0;
    tinyxml2::XMLUtil::ConvertUTF32ToUTF8(code, bytes.data(), &length);
    std::string character(bytes.data(), static_cast<std::size_t>(length));
    return isUtf8(character) ? std::optional(character) : std::nullopt;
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
Result<std::string> decodeEntities(std::string_view raw, const Origin& origin) {
    std::string text;
    for (std::size_t start = raw.find('&'); start != std::string_view::npos; start = raw.find('&')) {
        const std::size_t end = raw.find_first_of("; ", start);
        if (end == std::string_view::npos || raw[end] != ';') {
            return fail(origin.blame("a lone '&' must be written '&amp;'"));
        }
        const std::string_view name = raw.substr(start + 1, end - start - 1);
        const auto character = decodeEntity(name);
        if (!character) {
            return fail(origin.blame(fmt::format("XML has no entity '&{};'; write the character itself", name)));
        }
        text.append(raw.substr(0, start)).append(*character);
        raw.remove_prefix(end + 1);
    }
    return text.append(raw);
}

Result<Node> toNode(const tinyxml2::XMLElement& element, const std::string& file) {
    Node node{.tag = element.Name(), .origin = {file, element.GetLineNum()}};
    for (const auto* attribute = element.FirstAttribute(); attribute; attribute = attribute->Next()) {
        const Origin origin{file, attribute->GetLineNum()};
        const auto value = decodeEntities(attribute->Value(), origin);
        if (!value) {
            return fail(value.error());
        }
        node.attributes.push_back({attribute->Name(), std::string(trim(*value)), origin});
    }
    for (const auto* part = element.FirstChild(); part; part = part->NextSibling()) {
        if (const auto* child = part->ToElement()) {
            auto converted = toNode(*child, file);
            if (!converted) {
                return converted;
            }
            node.children.push_back(std::move(*converted));
        } else if (const auto* text = part->ToText()) {
            const auto words = text->CData() ? Result<std::string>(text->Value())
                                             : decodeEntities(text->Value(), {file, text->GetLineNum()});
            if (!words) {
                return fail(words.error());
            }
            node.text += *words;
        }
    }
    node.text = std::string(trim(node.text));
    return node;
}

std::string_view explainSyntaxError(tinyxml2::XMLError error) {
    switch (error) {
    case tinyxml2::XML_ERROR_MISMATCHED_ELEMENT: return "this element is closed by a tag of another name";
    case tinyxml2::XML_ERROR_PARSING_ATTRIBUTE: return "an attribute is given twice, or is not written name=\"value\"";
    case tinyxml2::XML_ERROR_PARSING_COMMENT: return "this comment is never closed";
    case tinyxml2::XML_ERROR_PARSING_DECLARATION: return "<?...?> may only stand at the start of the file";
    case tinyxml2::XML_ELEMENT_DEPTH_EXCEEDED: return "elements are nested too deeply";
    default: return "this element is malformed or never closed; is the file cut short?";
    }
}

Result<Node> readRoot(const tinyxml2::XMLDocument& document, const std::string& file, std::string_view rootTag) {
    const tinyxml2::XMLElement* root = document.FirstChildElement();
    if (root == nullptr || document.LastChildElement()->Name() != endMarker) {
        const int line = document.LastChild() ? document.LastChild()->GetLineNum() : 1;
        return fail("a closing tag after this point closes nothing", file, line);
    }
    if (root->Name() != rootTag) {
        const bool empty = root->Name() == endMarker;
        return fail(fmt::format("the file must hold one <{}> element, but has {}", rootTag,
                                empty ? "none" : fmt::format("<{}>", root->Name())),
                    file, empty ? 1 : root->GetLineNum());
    }
    for (const auto* part = document.FirstChild(); part != document.LastChild(); part = part->NextSibling()) {
        if (part != root && (part->ToElement() || part->ToText())) {
            return fail(fmt::format("everything must be inside the one <{}> element", rootTag), file,
                        part->GetLineNum());
        }
    }
    return toNode(*root, file);
}

} // namespace

Result<Node> parseXml(std::string_view bytes, const std::string& file, std::string_view rootTag) {
    const auto text = toCleanUtf8(bytes);
    if (!text) {
        return fail(text.error().cause, file, text.error().line);
    }
    tinyxml2::XMLDocument document(/*processEntities=*/false);
    const std::string marked = fmt::format("{}<{}/>", *text, endMarker);
    if (document.Parse(marked.data(), marked.size()) != tinyxml2::XML_SUCCESS) {
        return fail(std::string(explainSyntaxError(document.ErrorID())), file, std::max(1, document.ErrorLineNum()));
    }
    return readRoot(document, file, rootTag);
}

} // namespace lw::rules
