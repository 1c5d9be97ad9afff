/// The icons of the command centre's pages, and of the people who work there.
#pragma once

#include "ui/kit/paint/icons.hpp"

namespace lw::ui::emblems {

inline constexpr Icon overview{"<path d='M4 4H10.5V12H4ZM13.5 4H20V8.5H13.5ZM13.5 12H20V20H13.5ZM4 15.5H10.5V20H4Z'/>"};
inline constexpr Icon grid{"<path d='M4 4H20V20H4ZM4 12H20M12 4V20M12 16H20'/>"};
inline constexpr Icon staff{"<circle cx='9' cy='8.5' r='3.3'/><path d='M2.8 20C3 13.5 15 13.5 15.2 20"
                            "M15 5.4A3.2 3.2 0 0 1 15 11.6M17.5 14.8C19.8 15.5 21 17.3 21.2 20'/>"};
inline constexpr Icon vest{"<path d='M8 3.5C9 7.5 15 7.5 16 3.5H18.5C18 8 19 10 20 10.5V20.5H4V10.5C5 10 6 8 5.5 3.5Z"
                           "M8 13H16M8 16.5H16'/>"};
inline constexpr Icon crate{"<path d='M12 3L20.5 7V17L12 21L3.5 17V7ZM3.5 7L12 11L20.5 7M12 11V21'/>"};
inline constexpr Icon spanner{"<path d='M16.8 3.4A5.4 5.4 0 0 0 10.3 10.3L3.6 17A2.3 2.3 0 0 0 7 20.4L13.7 13.7"
                              "A5.4 5.4 0 0 0 20.6 7.2L17.2 10.4L14.2 9.8L13.6 6.8Z'/>"};
inline constexpr Icon flask{
    "<path d='M8.5 3H15.5M10 3V9.5L4.5 19A1.4 1.4 0 0 0 5.7 21H18.3A1.4 1.4 0 0 0 19.5 19L14 9.5"
    "V3M7 15H17'/>"};
inline constexpr Icon world{
    "<circle cx='12' cy='12' r='9'/><path d='M3 12H21M12 3C6.5 8 6.5 16 12 21C17.5 16 17.5 8 12 3'/>"};
inline constexpr Icon chart{"<path d='M4 4V20H21M8 15L12 10L15 13L20 6.5'/>"};
inline constexpr Icon book{"<path d='M12 6.5C10 4.5 6 4.5 3 5V18.5C6 18 10 18 12 20C14 18 18 18 21 18.5V5"
                           "C18 4.5 14 4.5 12 6.5V20'/>"};
inline constexpr Icon candle{"<path d='M8.5 21V13H15.5V21M5 21H19M12 2.5C14 5 15 6.3 14.2 8.3A2.4 2.4 0 0 1 9.8 8.3"
                             "C9 6.3 10 5 12 2.5Z'/>"};
inline constexpr Icon lock{"<path d='M5.5 11H18.5V20.5H5.5ZM8 11V7.5A4 4 0 0 1 16 7.5V11'/>"};
inline constexpr Icon flag{"<path d='M5.5 21V3.5M5.5 4.5H19L16 8.7L19 13H5.5'/>"};
inline constexpr Icon talk{"<path d='M4 5H20V16H11L7 20V16H4ZM8.5 10.5V10.6M12 10.5V10.6M15.5 10.5V10.6'/>"};
inline constexpr Icon toTop{"<path d='M5 4.5H19M12 20V9M7 13.5L12 8.5L17 13.5'/>"};
inline constexpr Icon pencil{"<path d='M4 20L5 15.5L16.5 4L20 7.5L8.5 19ZM14 6.5L17.5 10'/>"};

} // namespace lw::ui::emblems
