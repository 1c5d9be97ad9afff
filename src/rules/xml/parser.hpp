/// Reads one XML file into Nodes, refusing what TinyXML-2 would let through or misread.
#pragma once

#include "rules/xml/node.hpp"

namespace lw::rules {

/// The file's one root element, which must be `rootTag`. Values and text are trimmed. `file` is for messages.
/// A fault that spoils only one value goes into `problems`, and parsing goes on.
Result<Node> parseXml(std::string_view bytes, const std::string& file, std::string_view rootTag, Problems& problems);

} // namespace lw::rules
