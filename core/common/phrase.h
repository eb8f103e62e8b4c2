#pragma once

#include <string>

namespace snooker {

/// Text that comes from a data file, in UTF-8, in each of the game's languages.
struct Phrase {
    std::string english;
    std::string chinese;
};

} // namespace snooker
