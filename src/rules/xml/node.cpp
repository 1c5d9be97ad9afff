#include "rules/xml/node.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lw::rules {

const Attribute* Node::attribute(std::string_view name) const {
    const auto found = std::ranges::find(attributes, name, &Attribute::name);
    return found == attributes.end() ? nullptr : &*found;
}

std::string_view Node::id() const {
    const Attribute* found = attribute("id");
    return found ? std::string_view(found->value) : std::string_view();
}

std::string Node::label() const {
    return id().empty() ? fmt::format("<{}>", tag) : fmt::format("<{} id=\"{:.64}\">", tag, id());
}

} // namespace lw::rules
