/// Stepping through UTF-8 by whole characters.
#pragma once

#include "core/utf8.hpp"
