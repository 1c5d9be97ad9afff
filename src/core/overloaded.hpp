/// Joins lambdas into one visitor for std::visit.
#pragma once

namespace lw {

template <class... Lambda>
struct Overloaded : Lambda... {
    using Lambda::operator()...;
};

template <class... Lambda>
Overloaded(Lambda...) -> Overloaded<Lambda...>;

} // namespace lw
