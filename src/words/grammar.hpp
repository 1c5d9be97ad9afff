/// Gender, case and number, which a translation asks for in its placeholders. See docs/translating.md.
///
///     "Klette{=f|dat=der Klette}"                      a name, with its gender and another form
///     "{enemy|Der|Die|Das} {enemy} ... {enemy.dat}"    a word that agrees with it, the name, and that form
///     "{count} {count#день|дня|дней}"                  a word that agrees with a number
#pragma once

#include <string_view>
#include <vector>

namespace lw::words {

/// A translation, apart from the `{=...}` at its end.
struct Annotated {
    std::string_view message;
    std::string_view grammar;
};
Annotated splitOffGrammar(std::string_view translation);

/// The name in `{name}`, `{name.form}`, `{name|word|word}` or `{name#word|word}`, from what is between the braces.
std::string_view placeholderIn(std::string_view request);

/// What the request comes to for a value. A form that it lacks is its plain one, and so is a gender the masculine.
std::string_view inflected(std::string_view request, Annotated value);

/// The words of a `{name#word|word}`, one for each plural form of the language. Any other request has none.
std::vector<std::string_view> pluralsIn(std::string_view request);

} // namespace lw::words
