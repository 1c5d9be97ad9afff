/// Gender and case, which a translation asks for in its placeholders. See docs/translating.md.
///
///     "Klette{=f|dat=der Klette}"                      a name, with its gender and another form
///     "{enemy|Der|Die|Das} {enemy} ... {enemy.dat}"    a word that agrees with it, the name, and that form
#pragma once

#include <string_view>

namespace lw::words {

/// A translation, apart from the `{=...}` at its end.
struct Annotated {
    std::string_view message;
    std::string_view grammar;
};
Annotated splitOffGrammar(std::string_view translation);

/// The name in `{name}`, `{name.form}` or `{name|word|word}`, from what is between the braces.
std::string_view placeholderIn(std::string_view request);

/// What the request comes to for a value. A form that it lacks is its plain one, and so is a gender the masculine.
std::string_view inflected(std::string_view request, Annotated value);

} // namespace lw::words
