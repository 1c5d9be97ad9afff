/// The icons of the interface. An icon is SVG on a 24-unit square, stroked 1.7 wide with round ends unless it says
/// otherwise, and takes its colour where it is painted. Any folder may define more.
#pragma once

#include <string_view>

namespace lw::ui {

struct Icon {
    std::string_view svg;

    explicit constexpr operator bool() const { return !svg.empty(); }
};

namespace icons {
inline constexpr Icon menu{"<path d='M4 6.5H20M4 12H20M4 17.5H20'/>"};
inline constexpr Icon close{"<path d='M6 6L18 18M18 6L6 18'/>"};
inline constexpr Icon back{"<path d='M11 5L4 12L11 19M4 12H20'/>"};
inline constexpr Icon plus{"<path d='M12 5V19M5 12H19'/>"};
inline constexpr Icon minus{"<path d='M5 12H19'/>"};
inline constexpr Icon tick{"<path d='M5 12.5L10 17.5L19 7'/>"};
inline constexpr Icon pause{"<path fill='#fff' stroke-width='1' d='M7 5H10V19H7ZM14 5H17V19H14Z'/>"};
inline constexpr Icon play{"<path fill='#fff' d='M8 5.5L18 12L8 18.5Z'/>"};
inline constexpr Icon skip{"<path fill='#fff' d='M6 6L15 12L6 18ZM18 6V18'/>"};
inline constexpr Icon warning{"<path d='M12 3.5L21.5 20H2.5ZM12 10V14M12 17V17.1'/>"};
inline constexpr Icon info{"<circle cx='12' cy='12' r='9'/><path d='M12 11V16.5M12 7.5V7.6'/>"};
inline constexpr Icon target{"<circle cx='12' cy='12' r='7'/><path d='M12 2V8M12 16V22M2 12H8M16 12H22'/>"};
inline constexpr Icon help{
    "<circle cx='12' cy='12' r='9'/><path d='M9.3 9.6C9.6 6.2 14.9 6.4 14.7 9.7C14.6 11.6 12 11.6 "
    "12 13.7M12 16.8V16.9'/>"};
inline constexpr Icon settings{"<path d='M4 7H13M18 7H20M4 17H6M11 17H20'/><circle cx='15.5' cy='7' r='2.5'/>"
                               "<circle cx='8.5' cy='17' r='2.5'/>"};
inline constexpr Icon save{"<path d='M12 4V15M7.5 10.5L12 15L16.5 10.5M4 15V20H20V15'/>"};
inline constexpr Icon load{"<path d='M3 19V5H9.5L11.5 8H21V19Z'/>"};
inline constexpr Icon soldier{"<path d='M6.5 10A5.5 6 0 0 1 17.5 10ZM8 10A4 4.5 0 0 0 16 10M4.5 21"
                              "C5 15.5 19 15.5 19.5 21'/>"};
} // namespace icons

} // namespace lw::ui
