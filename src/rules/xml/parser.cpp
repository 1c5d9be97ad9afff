#include "rules/xml/parser.hpp"

#include "core/text.hpp"
#include "rules/xml/encoding.hpp"
#include "rules/xml/limits.hpp"
#include "rules/xml/outline.hpp"

#include <fmt/format.h>
#include <tinyxml2.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

namespace lw::rules {
namespace {

std::optional<std::string> decodeCharacterNumber(std::string_view digits) {
    const bool hexadecimal = digits.starts_with('x');
    digits.remove_prefix(hexadecimal ? 1 : 0);
    unsigned long code = 0;
    const auto [stop, error] = std::from_chars(digits.begin(), digits.end(), code, hexadecimal ? 16 : 10);
    const bool allowed = code >= ' ' || code == '\n' || code == '\t' || code == '\r';
    if (error != std::errc{} || stop != digits.end() || !allowed || code > 0x10FFFF) {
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

Node toNode(const tinyxml2::XMLElement& element, const std::string& file, Problems& problems) {
    Node node{.tag = element.Name(), .origin = {file, element.GetLineNum()}};
    for (const auto* attribute = element.FirstAttribute(); attribute; attribute = attribute->Next()) {
        const Origin origin{file, attribute->GetLineNum()};
        const std::string value = decoded(unwrapped(attribute->Value()), origin, problems);
        node.attributes.push_back({attribute->Name(), withinLimit(value, origin, problems), origin});
    }
    for (const auto* part = element.FirstChild(); part; part = part->NextSibling()) {
        if (const auto* child = part->ToElement()) {
            node.children.push_back(toNode(*child, file, problems));
        } else if (const auto* text = part->ToText()) {
            node.textOrigin = node.text.empty() ? Origin{file, text->GetLineNum()} : node.textOrigin;
            node.text += text->CData() ? text->Value() : decoded(text->Value(), {file, text->GetLineNum()}, problems);
        }
    }
    node.text = withinLimit(node.text, node.origin, problems);
    return node;
}

Result<const tinyxml2::XMLElement*> parseRoot(tinyxml2::XMLDocument& document, const std::string& text,
                                              std::string_view rootTag) {
    const tinyxml2::XMLError error = document.Parse(text.data(), text.size());
    if (error != tinyxml2::XML_SUCCESS && error != tinyxml2::XML_ERROR_EMPTY_DOCUMENT) {
        return fail(error == tinyxml2::XML_ERROR_PARSING_DECLARATION
                        ? "<?...?> may only stand at the start of the file"
                        : "this is not XML: there is text outside the elements, or a name with an odd character",
                    {}, std::max(1, document.ErrorLineNum()));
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
    return toCleanUtf8(bytes)
        .and_then([&](const std::string& text) {
            return checkOutline(text).and_then([&] { return parseRoot(document, text, rootTag); });
        })
        .map([&](const tinyxml2::XMLElement* root) { return toNode(*root, file, problems); })
        .map_error([&](const Error& error) { return Error{error.cause, file, error.line}; });
}

} // namespace lw::rules
