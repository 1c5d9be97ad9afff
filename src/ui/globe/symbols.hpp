/// The silhouettes of what stands or flies on the globe. Aircraft are seen from above with the nose up.
#pragma once

#include "ui/kit/paint/icons.hpp"

namespace lw::ui::symbols {

inline constexpr Icon base{"<path stroke-width='1.9' d='M12 2.5L20.2 7.2V16.8L12 21.5L3.8 16.8V7.2Z'/>"
                           "<path fill='#fff' stroke='none' d='M12 6.8L16.8 16L12 13.6L7.2 16Z'/>"};
inline constexpr Icon interceptor{
    "<path fill='#fff' stroke='none' d='M12 0.8L13.3 4.5L13.7 9L21 15.6V17.4L14 16.2L13.8 18.4L16.6 21V22.4L12 21.2"
    "L7.4 22.4V21L10.2 18.4L10 16.2L3 17.4V15.6L10.3 9L10.7 4.5Z'/>"};
inline constexpr Icon transport{
    "<path fill='#fff' stroke='none' d='M12 2.2C13.6 2.2 14.4 4 14.4 6V8.6H18.2V6.6H20.8V8.6H22.6V12L14.4 13V16.5"
    "L13.5 18.8L17.4 19.6V21.8H6.6V19.6L10.5 18.8L9.6 16.5V13L1.4 12V8.6H3.2V6.6H5.8V8.6H9.6V6C9.6 4 10.4 2.2 12 "
    "2.2Z'/>"};
inline constexpr Icon ufo{
    "<path stroke-width='1.5' d='M7.8 10.5C8 4.5 16 4.5 16.2 10.5'/>"
    "<path fill='#fff' stroke='none' d='M0.8 13.2C4 8.6 20 8.6 23.2 13.2C19 18 5 18 0.8 13.2Z'/>"};
inline constexpr Icon landedUfo{
    "<path stroke-width='1.5' d='M8 8C8.2 2.5 15.8 2.5 16 8M7.5 13L5.5 19.5M16.5 13L18.5 19.5M2.5 20H21.5'/>"
    "<path fill='#fff' stroke='none' d='M1.5 10.5C4.5 6.2 19.5 6.2 22.5 10.5C18.5 15 5.5 15 1.5 10.5Z'/>"};
inline constexpr Icon wreck{
    "<g transform='rotate(27 11 15)'><path stroke-width='1.5' d='M7.5 13C7.7 7.8 14.3 7.8 14.5 13'/>"
    "<path fill='#fff' stroke='none' d='M0.8 15C3.6 11 18.4 11 21.2 15C17.5 19 4.5 19 0.8 15Z'/></g>"
    "<path stroke-width='1.5' d='M2 20.5H22M20.3 14C18.3 11.5 22.3 10 20.3 7.5M16.8 7C15.3 5 18.3 4 16.8 2'/>"};
inline constexpr Icon raidedCity{
    "<path fill='#fff' stroke='none' d='M2.5 21V13H7V21ZM8 21V9.5H13V21ZM14 21V15H21.5V21Z'/>"
    "<path fill='#fff' stroke='none' d='M17.5 2C18 5 21 6.5 21 10A3.3 3.3 0 0 1 14.4 10C14.4 8.5 15 7.5 16 6.8C16.8 "
    "5.5 17.2 4 17.5 2Z'/>"};
inline constexpr Icon outpost{"<path fill='#fff' stroke='none' d='M2 20.5L5.5 9L8.5 15L12 2.5L15.5 15L18.5 9L22 "
                              "20.5H14.5C14.5 16.5 9.5 16.5 9.5 20.5Z'/>"};
inline constexpr Icon lostContact{"<circle cx='12' cy='12' r='9.5' stroke-width='1.3' stroke-dasharray='2.6 3.37'/>"
                                  "<path d='M9.2 9.5C9.5 6 15 6.2 14.8 9.6C14.7 11.6 12 11.6 12 13.8M12 17V17.1'/>"};

} // namespace lw::ui::symbols
